resource "random_password" "pw" {
  length = 24
}

resource "local_sensitive_file" "f" {
  filename = ".terraform-out/app"
  content  = random_password.pw.result
}

resource "random_pet" "gone" {

}
