"""A game that pb::run plays. The checks are a back end, harness/, which is
linked with it in place of the window."""
