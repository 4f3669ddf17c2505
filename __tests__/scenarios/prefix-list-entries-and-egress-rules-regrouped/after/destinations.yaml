internal:
  list: office-networks
  sites:
    annex: 203.0.113.0/26
    main: 198.51.100.0/26
external:
  list: vendor-networks
  sites:
    payroll: 192.0.2.0/25
    shared-annex: 203.0.113.0/26
