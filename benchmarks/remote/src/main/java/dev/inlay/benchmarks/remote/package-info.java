/** Reads from stores whose requests are slow to start. */
package dev.inlay.benchmarks.remote;
