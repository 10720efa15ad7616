"""The decisions that `Ledger` offers about calls and limits, and who may make them."""
