/** The {@code ~system/EthereumController} module. */
@NullMarked
package dev.plinth.system.ethereumcontroller;

import org.jspecify.annotations.NullMarked;
