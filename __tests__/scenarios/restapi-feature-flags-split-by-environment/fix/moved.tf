moved {
  from = restapi_object.project[0]
  to   = restapi_object.environment["staging"]
}

moved {
  from = restapi_object.project[1]
  to   = restapi_object.environment["production"]
}

moved {
  from = restapi_object.flag[0]
  to   = restapi_object.staging_flag["one-click-pay"]
}

moved {
  from = restapi_object.flag[2]
  to   = restapi_object.staging_flag["dark-mode"]
}

moved {
  from = restapi_object.flag[1]
  to   = restapi_object.production_flag["one-click-pay"]
}

moved {
  from = restapi_object.flag[3]
  to   = restapi_object.production_flag["dark-mode"]
}
