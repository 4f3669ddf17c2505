moved {
  from = vault_policy.encrypt
  to   = vault_policy.tokenizer
}
