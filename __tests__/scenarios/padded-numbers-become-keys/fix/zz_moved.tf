moved {
  from = tls_private_key.node[0]
  to   = tls_private_key.node["node-01"]
}

moved {
  from = tls_private_key.node[1]
  to   = tls_private_key.node["node-02"]
}

moved {
  from = tls_private_key.node[2]
  to   = tls_private_key.node["node-03"]
}
