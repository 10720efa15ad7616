"""What keeps a call from starting although its key is free: budgets, and the off switch."""
