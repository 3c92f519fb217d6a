pub(super) mod shape;
