alter table accounts add name text;
