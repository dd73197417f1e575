from redliner import files


def spec(name, description, *fields):
    properties = {field: {"type": "string"} for field in fields}
    schema = {"type": "object", "properties": properties, "required": list(fields)}
    return {"name": name, "description": description, "input_schema": schema}


SPECS = [
    spec("list_documents", "Show which drafts and precedents this matter holds. Start here."),
    spec("read_document", "Return the full wording of one draft or precedent.", "name"),
    spec("save_redline", "Store your marked-up wording under a file name, replacing any earlier one.", "name", "text"),
]
HANDLERS = {
    "list_documents": files.list_documents,
    "read_document": files.read_document,
    "save_redline": files.save_redline,
}
