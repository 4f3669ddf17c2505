"$LAB/moto/bin/python" -c 'import boto3, sys; boto3.client("ec2").release_address(AllocationId=sys.argv[1])' "$(terraform output -raw vpn_allocation)"
