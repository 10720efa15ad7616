"""Keys, whose keys count, and the signed envelope."""
