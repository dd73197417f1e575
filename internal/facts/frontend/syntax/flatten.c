#include "flatten.h"

#include <stdlib.h>

// The Go binding links tree-sitter in, but cgo cannot include a header from another module.
// These declarations match the ABI of tree-sitter 0.25.
typedef struct { uint32_t row, column; } TSPoint;
typedef struct { uint32_t context[4]; const void *id, *tree; } TSNode;
typedef struct { const void *tree, *id; uint32_t context[3]; } TSTreeCursor;
typedef struct { void *payload; uint32_t current_byte_offset; bool has_error; } TSParseState;
typedef struct { void *payload; bool (*progress)(TSParseState *); } TSParseOptions;
typedef struct {
  void *payload;
  const char *(*read)(void *, uint32_t, TSPoint, uint32_t *);
  int encoding;
  void *decode;
} TSInput;

void ts_set_allocator(void *(*)(size_t), void *(*)(size_t, size_t), void *(*)(void *, size_t), void (*)(void *));
void *ts_parser_new(void);
void ts_parser_delete(void *);
bool ts_parser_set_language(void *, const void *);
void *ts_parser_parse_with_options(void *, const void *, TSInput, TSParseOptions);
void ts_tree_delete(void *);
TSNode ts_tree_root_node(const void *);
uint32_t ts_node_descendant_count(TSNode);
uint32_t ts_node_child_count(TSNode);
uint16_t ts_node_symbol(TSNode);
uint32_t ts_node_start_byte(TSNode);
uint32_t ts_node_end_byte(TSNode);
TSPoint ts_node_start_point(TSNode);
TSPoint ts_node_end_point(TSNode);
bool ts_node_has_error(TSNode);
TSTreeCursor ts_tree_cursor_new(TSNode);
void ts_tree_cursor_delete(TSTreeCursor *);
TSNode ts_tree_cursor_current_node(const TSTreeCursor *);
uint16_t ts_tree_cursor_current_field_id(const TSTreeCursor *);
bool ts_tree_cursor_goto_first_child(TSTreeCursor *);
bool ts_tree_cursor_goto_next_sibling(TSTreeCursor *);
bool ts_tree_cursor_goto_parent(TSTreeCursor *);

enum { ERROR_SYMBOL = 0xffff, CHUNK_BYTES = 512, PAGE_BYTES = 4096 };

// Error recovery copies all that it has skipped so far at each step, and reports none of that as progress.
// It shows only in large allocations, so the whole pages that each one asks for are counted.
static _Thread_local uint64_t pages;

static void *counted(void *memory, size_t size) {
  if (memory == NULL && size > 0) abort();
  if (size >= PAGE_BYTES) pages += size / PAGE_BYTES;
  return memory;
}

static void *counted_malloc(size_t size) { return counted(malloc(size), size); }
static void *counted_calloc(size_t count, size_t size) { return counted(calloc(count, size), count * size); }
static void *counted_realloc(void *memory, size_t size) { return counted(realloc(memory, size), size); }

void use_c_allocator(void) { ts_set_allocator(counted_malloc, counted_calloc, counted_realloc, free); }

void *new_parser(const void *language) {
  void *parser = ts_parser_new();
  ts_parser_set_language(parser, language);
  return parser;
}

void delete_parser(void *parser) { ts_parser_delete(parser); }

// A parse pays one unit for each chunk it reads, each page it allocates, and each progress report,
// which comes every hundred operations. Counting work and not time gives the same result on any machine.
typedef struct {
  const char *text;
  uint32_t length, offset;
  uint64_t spent, budget;
} job;

static const char *read_chunk(void *payload, uint32_t offset, TSPoint point, uint32_t *length) {
  job *j = payload;
  (void)point;
  if (++j->spent + pages > j->budget || offset >= j->length) {
    *length = 0;
    return "";
  }
  j->offset = offset;
  *length = j->length - offset < CHUNK_BYTES ? j->length - offset : CHUNK_BYTES;
  return j->text + offset;
}

static bool over_budget(TSParseState *state) {
  job *j = state->payload;
  return ++j->spent + pages > j->budget;
}

parse_result parse_bounded(void *parser, const char *text, uint32_t length, uint64_t budget) {
  job j = {text, length, 0, 0, budget};
  TSInput input = {&j, read_chunk, 0, NULL};
  TSParseOptions options = {&j, over_budget};
  pages = 0;
  void *tree = ts_parser_parse_with_options(parser, NULL, input, options);
  if (tree == NULL || j.spent + pages > budget) {
    ts_tree_delete(tree);
    return (parse_result){NULL, 0, j.offset, false};
  }
  return (parse_result){tree, ts_node_descendant_count(ts_tree_root_node(tree)), length, pages == 0};
}

flatten_result flatten_and_delete(void *tree, flat_node *nodes, uint32_t room, uint32_t max_depth) {
  TSNode root = ts_tree_root_node(tree);
  TSTreeCursor cursor = ts_tree_cursor_new(root);
  bool broken = ts_node_has_error(root);
  uint32_t open[max_depth + 1]; // the entry of each ancestor of the cursor
  uint32_t depth = 0, count = 0, error_line = 0, suspect = 0;

  for (bool more = true; more && count < room;) {
    TSNode node = ts_tree_cursor_current_node(&cursor);
    flat_node *flat = &nodes[count];
    TSPoint end = ts_node_end_point(node);
    *flat = (flat_node){
        ts_node_start_byte(node), ts_node_end_byte(node), ts_node_start_point(node).row + 1, end.row + 1,
        1, ts_node_symbol(node), ts_tree_cursor_current_field_id(&cursor)};
    bool leaf = ts_node_child_count(node) == 0;
    if (!leaf && depth == max_depth) {
      flat->symbol = ERROR_SYMBOL;
      leaf = true;
    }
    if (error_line == 0) {
      // A missing token is a leaf with an error. A hidden one shows only in its ancestors.
      bool holds_error = broken && ts_node_has_error(node);
      if (flat->symbol == ERROR_SYMBOL || (holds_error && leaf)) {
        error_line = flat->line;
      } else if (holds_error) {
        suspect = flat->line;
      }
    }
    open[depth] = count++;
    if (!leaf && ts_tree_cursor_goto_first_child(&cursor)) {
      depth++;
      continue;
    }
    while (more && !ts_tree_cursor_goto_next_sibling(&cursor)) {
      more = depth > 0 && ts_tree_cursor_goto_parent(&cursor);
      if (more) {
        depth--;
        nodes[open[depth]].size = count - open[depth];
      }
    }
  }
  ts_tree_cursor_delete(&cursor);
  ts_tree_delete(tree);
  return (flatten_result){count, error_line ? error_line : suspect};
}
