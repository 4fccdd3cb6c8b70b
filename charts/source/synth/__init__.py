"""A small synthesiser and mixing desk. It knows nothing of any one song."""
