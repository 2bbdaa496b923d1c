package dev.plinth.webspace.document;

import org.jspecify.annotations.Nullable;

/**
 * A new value for one of an item's {@link Fields}.
 *
 * @param item an object's id, or {@link Fields#HEAD}
 * @param value null removes the field
 */
public record Edit(String item, String field, @Nullable String value) {}
