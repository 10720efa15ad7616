"""The default rules for secrets: which names tell of one, and where one lies in a text."""
