package library;

public record Point(double lat, double lon) {}
