grp-0198: { team: data, policies: [read, operate] }
grp-0412: { team: sre, policies: [read, operate, unseal] }
grp-0733: { team: support, policies: [read] }
