/** HTTP and WebSocket clients on Netty, under the rules for scenes. */
@NullMarked
package dev.plinth.network;

import org.jspecify.annotations.NullMarked;
