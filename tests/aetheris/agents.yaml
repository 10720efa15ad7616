# The agents that a live runtime needs for these tests. The tests serve them on these ports.
agents:
  agents:
    support:
      type: langchain
      external: {url: "http://127.0.0.1:9000", timeout: 10s, token_env: TEST_AGENT_TOKEN}
    streaming:
      type: external_http
      external:
        url: http://127.0.0.1:9000/api/v1/chat/stream
        timeout: 10s
        token_env: TEST_AGENT_TOKEN
        protocol: sse_legacy
        agent_id: research-agent
    impatient:
      type: langchain
      external: {url: "http://127.0.0.1:9000/invoke", timeout: 300ms, token_env: TEST_AGENT_TOKEN}
    research:
      type: langchain
      external: {mode: embedded, url: "http://127.0.0.1:9002", token_env: TEST_AGENT_TOKEN}
    aro_ingest:
      type: external_http
      external: {url: "http://127.0.0.1:9003", token_env: TEST_AGENT_TOKEN}
