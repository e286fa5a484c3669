// swift-tools-version: 6.0

import PackageDescription

// `cargo xtask` writes Generated/ and links the Rust library: the XCFramework into the app, and
// this computer's build into the tests and the benchmark.
let package = Package(
  name: "HanoiKit",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [.library(name: "HanoiKit", targets: ["HanoiCore", "HanoiModel"])],
  targets: [
    .systemLibrary(name: "hanoi_coreFFI", path: "Generated/hanoi_coreFFI"),
    .systemLibrary(name: "hanoi_bindingsFFI", path: "Generated/hanoi_bindingsFFI"),
    .target(
      name: "HanoiCore", dependencies: ["hanoi_coreFFI", "hanoi_bindingsFFI"],
      path: "Generated/HanoiCore"),
    .target(name: "HanoiModel", dependencies: ["HanoiCore"]),
    .executableTarget(name: "HanoiBench", dependencies: ["HanoiModel"]),
    .testTarget(name: "HanoiModelTests", dependencies: ["HanoiModel"]),
  ]
)
