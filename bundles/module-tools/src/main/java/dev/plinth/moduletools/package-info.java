/** {@code plinth module new}, {@code build} and {@code dev}: what a module's author works with. */
@NullMarked
package dev.plinth.moduletools;

import org.jspecify.annotations.NullMarked;
