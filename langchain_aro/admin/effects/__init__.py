"""Effects across runs: what an auditor asks for, from a store or a folder of artifacts."""
