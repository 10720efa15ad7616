"""Asks the agent for a large refund, and approves it, as a front end would."""

import sys

from langgraph_sdk import get_sync_client

client = get_sync_client(url=sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:2024")
thread = client.threads.create()["thread_id"]

request = {"messages": [{"role": "user", "content": "Refund 600 on order A1"}]}
reply = client.runs.wait(thread, "support", input=request)

for question in reply.get("__interrupt__", []):
    (action,) = question["value"]["action_requests"]
    print(action["description"], action["args"])
    answer = {question["id"]: {"decisions": [{"type": "approve"}]}}
    reply = client.runs.wait(
        thread, "support", command={"resume": answer}, metadata={"approver": "finance"}
    )

print(reply["messages"][-1]["content"])
