# This environment was last applied before the rename.
terraform state mv random_password.writer random_password.primary
terraform state mv random_password.reader random_password.secondary
