/** {@code ~system/PortableExperiences}. */
@NullMarked
package dev.plinth.system.portableexperiences;

import org.jspecify.annotations.NullMarked;
