/* The version of the printed IR, which saved modules and dumps hold. Each function states it in an
 * attribute, and one without is of version 1.
 *
 * Raise it with any new primitive, attribute or library call, or a new meaning of one, so that an
 * older Tope refuses what it would misread. Every earlier version must go on being read. */
#ifndef TOPE_IR_VERSION_H
#define TOPE_IR_VERSION_H

#define TOPE_IR_VERSION_ATTRIBUTE "tope.version"
enum { TOPE_IR_VERSION = 1 };

#endif
