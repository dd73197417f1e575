import inspect

import boto3

import box

REGISTRY = {}


def action(sign_off=False):
    def register(fn):
        names = list(inspect.signature(fn).parameters)
        schema = {"type": "object", "properties": {n: {"type": "string"} for n in names}, "required": names}
        spec = {"name": fn.__name__, "description": inspect.getdoc(fn) or "", "input_schema": schema}
        REGISTRY[fn.__name__] = {"fn": fn, "sign_off": sign_off, "spec": spec}
        return fn
    return register


@action()
def daily_costs(start, end):
    """Spend per day and usage type between two YYYY-MM-DD dates. Begin with this."""
    return boto3.client("ce").get_cost_and_usage(
        TimePeriod={"Start": start, "End": end},
        Granularity="DAILY",
        Metrics=["UnblendedCost"],
        GroupBy=[{"Type": "DIMENSION", "Key": "USAGE_TYPE"}],
    )["ResultsByTime"]


@action()
def nat_gateways(region):
    """State, subnet and owner tags of each gateway in an AWS region such as eu-west-1."""
    return boto3.client("ec2", region_name=region).describe_nat_gateways()["NatGateways"]


@action(sign_off=True)
def crunch(source):
    """Run a standard-library Python script and return what it prints. Use it for all arithmetic."""
    return box.run_python(source)


@action(sign_off=True)
def delete_gateway(region, gateway_id):
    """Remove a NAT gateway for good. Only for one that has carried no traffic in the period."""
    boto3.client("ec2", region_name=region).delete_nat_gateway(NatGatewayId=gateway_id)
    return "deleting " + gateway_id
