/** An HTTP server with event streams and WebSockets, which knows no route. */
@NullMarked
package dev.plinth.host.web;

import org.jspecify.annotations.NullMarked;
