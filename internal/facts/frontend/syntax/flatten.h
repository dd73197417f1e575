#ifndef STRIPES_FLATTEN_H
#define STRIPES_FLATTEN_H

#include <stdbool.h>
#include <stdint.h>

// One node of a flattened tree. Its descendants follow it, in source order.
typedef struct {
  uint32_t start, end;
  uint32_t line, end_line;
  uint32_t size; // entries in the subtree, this one included
  uint16_t symbol, field;
} flat_node;

typedef struct {
  void *tree;          // NULL when the parse ran out of budget
  uint32_t node_count; // room that flatten needs
  uint32_t offset;     // how far the parser read
  // Whether the parser may be used again. One that grew large buffers would pay less
  // for its next file than a new one, and so the result would depend on the order of files.
  bool reusable;
} parse_result;

typedef struct {
  uint32_t node_count;
  uint32_t error_line;
} flatten_result;

void use_c_allocator(void);
void *new_parser(const void *language);
void delete_parser(void *parser);
parse_result parse_bounded(void *parser, const char *text, uint32_t length, uint64_t budget);
flatten_result flatten_and_delete(void *tree, flat_node *nodes, uint32_t room, uint32_t max_depth);

#endif
