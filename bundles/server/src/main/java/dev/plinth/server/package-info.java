/** The authoritative server. */
@NullMarked
package dev.plinth.server;

import org.jspecify.annotations.NullMarked;
