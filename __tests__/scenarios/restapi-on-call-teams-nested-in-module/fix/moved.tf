moved {
  from = restapi_object.team_db
  to   = module.team["databases"].restapi_object.team
}

moved {
  from = restapi_object.team_net
  to   = module.team["networking"].restapi_object.team
}

moved {
  from = restapi_object.esc_db
  to   = module.team["databases"].restapi_object.escalation
}

moved {
  from = restapi_object.esc_net
  to   = module.team["networking"].restapi_object.escalation
}
