"""Getting facts into the signed log when no open run records them.

A call outside any run is such a fact, and so is a decision that comes after its run was sealed.
Each joins a queue in the store, in the commit that makes it true, so no kill can lose it. The
queue is sealed in *batches*. A batch is a run like any other, whose events are those facts.
"""
