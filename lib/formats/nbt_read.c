#include "formats/nbt.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "formats/big_endian.h"

/* A flat payload is a count of `count_size` bytes, unless that is 0, and then its items. */
static const struct {
    const char *name;
    int count_size, item_size;
} types[] = {
    [NBT_END] = {"an end", 0, 0},
    [NBT_BYTE] = {"a byte", 0, 1},
    [NBT_SHORT] = {"a short", 0, 2},
    [NBT_INT] = {"an int", 0, 4},
    [NBT_LONG] = {"a long", 0, 8},
    [NBT_FLOAT] = {"a float", 0, 4},
    [NBT_DOUBLE] = {"a double", 0, 8},
    [NBT_BYTE_ARRAY] = {"a byte array", 4, 1},
    [NBT_STRING] = {"a string", 2, 1},
    [NBT_LIST] = {"a list", 0, 0},
    [NBT_COMPOUND] = {"a compound", 0, 0},
    [NBT_INT_ARRAY] = {"an int array", 4, 4},
    [NBT_LONG_ARRAY] = {"a long array", 4, 8},
};

enum {
    TAG_HEAD_BYTES = 3,  /* its type and the length of its name */
    LIST_HEAD_BYTES = 5, /* the items' type and their count */
};

void nbt_complain(struct nbt_document *document, const char *format, ...)
{
    va_list arguments;

    if (*document->problem)
        return;
    va_start(arguments, format);
    vsnprintf(document->problem, sizeof document->problem, format, arguments);
    va_end(arguments);
}

/* The skip functions return what follows, or NULL if the document is at fault or `at` is NULL. */

static const uint8_t *skip_bytes(struct nbt_document *document, const uint8_t *at, uint64_t count)
{
    if (at && count <= (uint64_t)(document->end - at))
        return at + count;
    nbt_complain(document, "its NBT is cut short");
    return NULL;
}

static const uint8_t *skip_flat(struct nbt_document *document, const uint8_t *at, unsigned type)
{
    int count_size = types[type].count_size;
    const uint8_t *items = skip_bytes(document, at, (uint64_t)count_size);
    uint64_t count = items && count_size ? big_endian_get(at, count_size) : 1;

    return skip_bytes(document, items, count * (uint64_t)types[type].item_size);
}

static const uint8_t *skip(struct nbt_document *document, const uint8_t *at, unsigned type,
                           int depth)
{
    if (type == NBT_END || type >= COUNT_OF(types)) {
        nbt_complain(document, "its NBT has a tag of type %u", type);
        return NULL;
    }
    if (type != NBT_LIST && type != NBT_COMPOUND)
        return skip_flat(document, at, type);
    if (depth == NBT_MAX_DEPTH) {
        nbt_complain(document, "its NBT is nested more than %d deep", NBT_MAX_DEPTH);
        return NULL;
    }

    if (type == NBT_LIST) {
        const uint8_t *item = skip_bytes(document, at, LIST_HEAD_BYTES);
        for (uint64_t left = item ? big_endian_get(at + 1, 4) : 0; item && left > 0; left--)
            item = skip(document, item, at[0], depth + 1);
        return item;
    }
    for (;;) {
        const uint8_t *name = skip_bytes(document, at, 1);
        if (!name || at[0] == NBT_END)
            return name;
        at = skip(document, skip_flat(document, name, NBT_STRING), at[0], depth + 1);
    }
}

struct nbt_compound nbt_open(struct nbt_document *document, const void *bytes, size_t count)
{
    const uint8_t *start = bytes;

    *document = (struct nbt_document){0};
    if (count == 0 || start[0] != NBT_COMPOUND) {
        nbt_complain(document, "it holds no NBT");
        return (struct nbt_compound){document, NULL};
    }
    document->start = start;
    document->end = start + count;

    const uint8_t *members = skip_flat(document, start + 1, NBT_STRING);
    bool is_sound = skip(document, members, NBT_COMPOUND, 0);
    return (struct nbt_compound){document, is_sound ? members : NULL};
}

/* nbt_open has made sure that every step from here on is safe. */

static bool is_member(struct nbt_compound parent, const uint8_t *tag)
{
    return tag && tag < parent.document->end && tag[0] != NBT_END;
}

static size_t name_length(const uint8_t *tag)
{
    return (size_t)big_endian_get(tag + 1, 2);
}

static const uint8_t *payload_of(const uint8_t *tag)
{
    return tag + TAG_HEAD_BYTES + name_length(tag);
}

static const uint8_t *after(struct nbt_compound parent, const uint8_t *tag)
{
    return skip(parent.document, payload_of(tag), tag[0], 0);
}

static const uint8_t *find_tag(struct nbt_compound parent, const void *name, size_t length)
{
    for (const uint8_t *tag = parent.members; is_member(parent, tag); tag = after(parent, tag))
        if (name_length(tag) == length && memcmp(tag + TAG_HEAD_BYTES, name, length) == 0)
            return tag;
    return NULL;
}

/* The payload of a member, or NULL. */
static const uint8_t *find(struct nbt_compound parent, enum nbt_type type, const char *name)
{
    const uint8_t *tag = find_tag(parent, name, strlen(name));

    if (tag && tag[0] != type)
        nbt_complain(parent.document, "%s is %s, not %s", name, types[tag[0]].name,
                     types[type].name);
    return tag && tag[0] == type ? payload_of(tag) : NULL;
}

bool nbt_has(struct nbt_compound parent, const char *name)
{
    return find_tag(parent, name, strlen(name));
}

int64_t nbt_get_integer(struct nbt_compound parent, enum nbt_type type, const char *name)
{
    const uint8_t *payload = find(parent, type, name);

    return payload ? big_endian_get_signed(payload, nbt_integer_size(type)) : 0;
}

struct nbt_compound nbt_get_compound(struct nbt_compound parent, const char *name)
{
    return (struct nbt_compound){parent.document, find(parent, NBT_COMPOUND, name)};
}

const uint8_t *nbt_get_bytes(struct nbt_compound parent, const char *name, size_t count)
{
    const uint8_t *payload = find(parent, NBT_BYTE_ARRAY, name);
    size_t found = payload ? (size_t)big_endian_get(payload, 4) : 0;

    if (payload && found == count)
        return payload + 4;
    nbt_complain(parent.document, "%s has %zu bytes, not %zu", name, found, count);
    return NULL;
}

void nbt_get_word(struct nbt_compound parent, const char *name, char *word, size_t room)
{
    const uint8_t *payload = find(parent, NBT_STRING, name);
    size_t length = payload ? (size_t)big_endian_get(payload, 2) : room;

    memset(word, 0, room);
    if (payload && length < room)
        memcpy(word, payload + 2, length);
}

struct nbt_list nbt_get_list(struct nbt_compound parent, const char *name)
{
    const uint8_t *payload = find(parent, NBT_LIST, name);
    size_t count = payload ? (size_t)big_endian_get(payload + 1, 4) : 0;

    if (count > 0 && payload[0] == NBT_COMPOUND)
        return (struct nbt_list){{parent.document, payload + LIST_HEAD_BYTES}, count};
    if (count > 0)
        nbt_complain(parent.document, "%s is not a list of compounds", name);
    return (struct nbt_list){0};
}

bool nbt_next(struct nbt_list *list, struct nbt_compound *item)
{
    if (list->remaining == 0)
        return false;
    *item = list->next;
    list->next.members = skip(item->document, item->members, NBT_COMPOUND, 0);
    list->remaining--;
    return true;
}

static const uint8_t *find_namesake(struct nbt_compound parent, const uint8_t *tag)
{
    return find_tag(parent, tag + TAG_HEAD_BYTES, name_length(tag));
}

static void copy_tag(struct text *out, struct nbt_compound parent, const uint8_t *tag)
{
    text_add_bytes(out, tag, (size_t)(after(parent, tag) - tag));
}

void nbt_copy(struct text *out, struct nbt_compound compound, const struct text *changes)
{
    struct nbt_document document = {0};
    struct nbt_compound new = {&document, NULL};

    if (changes && changes->length > 0) {
        new.members = (const uint8_t *)changes->bytes;
        document.end = new.members + changes->length;
    }
    for (const uint8_t *tag = compound.members; is_member(compound, tag);
         tag = after(compound, tag)) {
        const uint8_t *change = find_namesake(new, tag);
        copy_tag(out, change ? new : compound, change ? change : tag);
    }
    for (const uint8_t *tag = new.members; is_member(new, tag); tag = after(new, tag))
        if (!find_namesake(compound, tag))
            copy_tag(out, new, tag);
    nbt_end(out);
}

void nbt_copy_document(struct text *out, struct nbt_compound root, const char *name,
                       const struct text *changes)
{
    const struct nbt_document *document = root.document;
    struct nbt_compound inner = nbt_get_compound(root, name);
    const uint8_t *rest = skip(root.document, inner.members, NBT_COMPOUND, 0);

    text_add_bytes(out, document->start, (size_t)(inner.members - document->start));
    nbt_copy(out, inner, changes);
    text_add_bytes(out, rest, (size_t)(document->end - rest));
}
