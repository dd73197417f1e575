import boto3
from strands import tool


@tool
def list_snapshots() -> str:
    """Return the age, size, tags and description of every backup this account owns."""
    return str(boto3.client("ec2").describe_snapshots(OwnerIds=["self"])["Snapshots"])


@tool
def images_using(snapshot_id: str) -> str:
    """Name the machine images that depend on a backup. Check this before removing one."""
    match = [{"Name": "block-device-mapping.snapshot-id", "Values": [snapshot_id]}]
    return str(boto3.client("ec2").describe_images(Filters=match)["Images"])


@tool
def delete_snapshot(snapshot_id: str) -> str:
    """Destroy one backup permanently; it cannot be restored afterwards."""
    boto3.client("ec2").delete_snapshot(SnapshotId=snapshot_id)
    return f"deleted {snapshot_id}"
