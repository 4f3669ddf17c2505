moved {
  from = random_password.cd
  to   = random_password.deploy
}

moved {
  from = restapi_object.cd
  to   = restapi_object.deploy
}
