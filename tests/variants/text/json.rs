//! Our own JSON.

use ninequeens::variants::text::MOST_BYTES;
use serde_json::{Value, json};

use super::refusal;

#[test]
fn malformed_json_names_the_rule_and_the_field() {
    let with = |field: &str, value: Value| {
        let mut json = json!({ "size": 4, "clues": ".".repeat(16) });
        json[field] = value;
        refusal(json.to_string()).replace("Line 1: ", "")
    };
    let rule = |rule: Value| with("rules", json!([{ "type": "anti-king" }, rule]));
    for (refusal, expected) in [
        (
            rule(json!({ "type": "nabner", "cells": [0] })),
            "unsupported-rule: The rule \"nabner\" is not supported",
        ),
        (
            rule(json!({ "type": "cage", "cells": [0], "sum": 3 })),
            "invalid-argument: rules[1] (cage) has no field \"sum\".",
        ),
        (
            rule(json!({ "type": "cage", "cells": [0], "value": "3" })),
            "invalid-argument: In rules[1] (cage), value must be a whole",
        ),
        (
            rule(json!({ "type": "cage", "cells": [0, 0] })),
            "invalid-argument: In rules[1] (cage), cells must be a list with no cell twice",
        ),
        (
            rule(json!({ "type": "thermo", "cells": [16] })),
            "invalid-argument: In rules[1] (thermo), cells must be a list of one or more cells, from 0 to 15",
        ),
        (
            rule(json!({ "type": "xv", "cells": [0, 1] })),
            "invalid-argument: In rules[1] (xv), value must be",
        ),
        (
            rule(json!({ "type": "sandwich", "cells": [0, 1, 2, 4], "value": 0 })),
            "invalid-argument: In rules[1] (sandwich), cells must be a whole row",
        ),
        (rule(json!("cage")), "invalid-argument: rules[1] must be an object with a type."),
        (
            with("rules", vec![json!({ "type": "anti-king" }); 5001].into()),
            "limit-exceeded: A puzzle may have at most 5000 rules.",
        ),
        (
            rule(json!({ "type": "zipper", "cells": vec![0; 20_001] })),
            "limit-exceeded: A puzzle's rules may list at most 20000 cells",
        ),
        (with("cages", json!([])), "invalid-argument: A puzzle has no field \"cages\"."),
        (with("size", json!(26)), "invalid-argument: size must be a whole number from 4 to 25."),
        (
            with("clues", json!("5...............")),
            "invalid-argument: clues must be 16 characters, each \".\" or a digit from 1 to 4.",
        ),
        (
            with("regions", json!("jigsaw")),
            "invalid-argument: regions must be \"boxes\", \"none\", or a list of 16",
        ),
        (
            with("regions", json!(vec![0; 16])),
            "invalid-argument: Every region must have 4 cells, and region 0 has 16.",
        ),
        (
            with("marks", json!([[1]])),
            "invalid-argument: marks must be 16 lists of numbers from 1 to 4.",
        ),
    ] {
        assert!(refusal.starts_with(expected), "{refusal}");
    }
    let cut = "{\n  \"size\": 4,\n  \"clues\": \"................\",\n  \"rules\": [{ \"type\" \"anti-king\" }]\n}";
    assert_eq!(refusal(cut), "invalid-puzzle: Line 4: the JSON data is damaged or cut off here.");
    assert!(refusal(vec![b' '; MOST_BYTES + 1]).starts_with("limit-exceeded"));
}
