alter table entries add amount numeric;
