NEEDS_MANAGER = {'dose', 'close_session'}


def ask_manager(tool, args, tool_context):
  if tool.name not in NEEDS_MANAGER:
    return None
  if input(f'{tool.name} {args} - type yes to allow: ').strip() == 'yes':
    return None
  return {'status': 'error', 'error_message': 'The duty manager said no.'}


def explain_error(tool, args, tool_context, error):
  return {'status': 'error', 'error_message': f'{tool.name} failed: {error}'}
