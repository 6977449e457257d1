"""Right values of whole models, from references that share nothing with the patterns."""
