package dev.inlay.samples.quickstart;

public record Address(String city, String zip) {}
