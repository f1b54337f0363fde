<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent: Spark must get the Parquet and Hadoop that it ships with, not those that Inlay's tests pin. -->
  <groupId>dev.inlay</groupId>
  <artifactId>inlay-interop-spark</artifactId>
  <version>0</version>
  <packaging>pom</packaging>
  <description>The class path of each Spark, by profile</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>spark-3.5</id>
      <dependencies>
        <dependency>
          <groupId>org.apache.spark</groupId>
          <artifactId>spark-sql_2.12</artifactId>
          <version>3.5.10</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>spark-4</id>
      <dependencies>
        <dependency>
          <groupId>org.apache.spark</groupId>
          <artifactId>spark-sql_2.13</artifactId>
          <version>4.3.0</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
