import boto3
from strands import tool

s3 = boto3.client("s3")


@tool
def list_objects(bucket: str, prefix: str) -> list[str]:
    """Name the stored files under a prefix, with their age.

    Args:
        bucket: Where to look.
        prefix: The start of the key.
    """
    page = s3.list_objects_v2(Bucket=bucket, Prefix=prefix)
    return [f"{o['Key']} {o['LastModified']}" for o in page.get("Contents", [])]


@tool
def read_notes(bucket: str) -> str:
    """Return what the bucket's users wrote in its NOTES.txt. Read it before removing anything."""
    return s3.get_object(Bucket=bucket, Key="NOTES.txt")["Body"].read().decode()


@tool
def delete_object(bucket: str, key: str) -> dict:
    """Permanently remove one stored file."""
    s3.delete_object(Bucket=bucket, Key=key)
    return {"status": "success", "content": [{"text": f"removed {key}"}]}
