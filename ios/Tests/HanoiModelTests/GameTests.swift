import Foundation
import HanoiCore
import HanoiModel
import Observation
import XCTest

final class GameTests: XCTestCase, @unchecked Sendable {
  @MainActor func testDragsWinWithSoundAndHaptics() async throws {
    let player = try Player()
    await player.model.loadSounds()
    for (from, to) in Player.solution { player.drag(from: from, to: to) }
    XCTAssertEqual(player.victory?.contains("7 moves, the minimum"), true)

    let device = player.device
    try await player.until { device.haptics.contains(.win) && device.sounds.count >= 7 }
    XCTAssertTrue(device.sounds.allSatisfy { device.bank[$0].starts(with: "RIFF".utf8) })
  }

  @MainActor func testTapsWin() async throws {
    let player = try Player()
    for (from, to) in Player.solution {
      player.tap(from)
      player.tap(to)
    }
    XCTAssertNotNil(player.victory)
  }

  @MainActor func testKeysWinAndFocusKeysStayWithTheSystem() async throws {
    let player = try Player()
    player.keys("ac")
    // Its first letter would be the key that undoes.
    player.model.key("UIKeyInputUpArrow", command: false, shift: false, at: player.device.uptime)
    player.keys("12 32\t13 21 23 13")
    XCTAssertNotNil(player.victory)
  }

  @MainActor func testVoiceOverActionsWinInPortuguese() async throws {
    let player = try Player()
    player.device.appearance.languages = ["pt-BR"]
    player.model.systemChanged()
    for peg in Player.solution.flatMap({ [$0, $1] }) {
      player.board.perform(try XCTUnwrap(player.board.map.nodes[peg].actions.first))
    }
    XCTAssertNotNil(player.victory)
    XCTAssertGreaterThanOrEqual(
      player.device.announcements.count { $0.lowercased().contains("disco") }, 7)
  }

  @MainActor func testACancelledTouchMovesNothing() async throws {
    let player = try Player()
    player.drag(from: 0, to: 2, ending: .cancel)
    XCTAssertEqual(player.moves, "0")
    player.drag(from: 0, to: 2)
    XCTAssertEqual(player.moves, "1")
  }

  @MainActor func testAGameResumesAfterARestart() async throws {
    let home = Home()
    do {
      let player = try Player(home: home)
      player.keys("acabcb")
    }
    let player = try Player(home: home)
    XCTAssertNil(player.model.view.alert)
    XCTAssertEqual(player.moves, "3")
    player.keys("acbabcac")
    XCTAssertNotNil(player.victory)
  }

  @MainActor func testTheBoardAnimatesAMoveAndThenRests() async throws {
    let (player, cache) = (try Player(), PictureCache())
    let first = player.board.picture(using: cache)
    XCTAssertFalse(first.still.isEmpty)
    player.keys("ac")
    XCTAssertTrue(player.board.picture(using: cache).animating)
    player.device.skipped += 5
    let last = player.board.picture(using: cache)
    XCTAssertFalse(last.animating)
    XCTAssertEqual(last.still, first.still)
    XCTAssertNotEqual(last.moving, first.moving)
  }

  @MainActor func testADragRefreshesTheFigureAndNothingElse() async throws {
    let player = try Player()
    player.touch(.down, peg: 0)
    player.touch(.drag, peg: 1)
    let changed = Changes()
    changed.watch("figure") { _ = player.board.picture(using: PictureCache()) }
    changed.watch("the rest") { _ = (player.model.view, player.page, player.board.map) }
    player.touch(.drag, peg: 2)
    XCTAssertEqual(changed.names, ["figure"])
  }

  @MainActor func testAutoSolveRunsOnTicksAndHoldsTheScreenOnlyMeanwhile() async throws {
    let player = try Player()
    player.keys("p")
    XCTAssertTrue(player.device.awake)
    guard case .slider(_, _, _, _, let speed) = player.blocks.dropLast().last else {
      return XCTFail("no slider")
    }
    player.model.send(speed, .fraction(fraction: 1))
    try await player.until { player.victory != nil }
    XCTAssertFalse(player.device.awake)
  }

  @MainActor func testTimeInTheBackgroundIsNotCounted() async throws {
    let player = try Player()
    player.keys("ac")
    player.model.send(.background)
    let clock = player.stats.last
    player.device.skipped += 600
    player.model.resume()
    XCTAssertEqual(player.stats.last, clock)
  }

  @MainActor func testAWinIsSharedWithALinkThatOpensItsPuzzle() async throws {
    let player = try Player()
    player.keys("+" + String(repeating: "s", count: 15))
    try player.press("Share")
    try await player.until { !player.device.sharedTexts.isEmpty }
    XCTAssertEqual(player.device.handedOver.first?.name.hasSuffix(".png"), true)

    let link = try XCTUnwrap(player.device.sharedTexts[0].split(separator: " ").last)
    let friend = try Player(new: true)
    friend.model.open(try XCTUnwrap(URL(string: String(link))))
    XCTAssertTrue(friend.shows("4 disks"))
  }

  @MainActor func testTheFirstChapterLeadsFromTheGhostHandToItsCeremony() async throws {
    let (player, cache) = (try Player(new: true), PictureCache())
    try await player.until { player.board.picture(using: cache).animating }
    for moves in [1, 3, 3, 4, 7] {
      player.keys(String(repeating: "s", count: moves))
      try player.press("Next level")
    }
    player.keys(String(repeating: "s", count: 7))
    try await player.until { player.board.map.nodes[0].label.hasPrefix("Chapter complete!") }
    XCTAssertFalse(player.board.picture(using: cache).still.isEmpty)
  }

  @MainActor func testTwoFingersRaceAtOnce() async throws {
    let player = try Player()
    player.open(.puzzles)
    try player.press("Race")
    try player.press("Start")
    player.device.skipped += 4
    let pegs = player.board.map.nodes.filter { $0.label.contains("Peg") }.map(\.area.rect)
    for (phase, peg) in [(TouchPhase.down, 0), (.drag, 2), (.up, 2)] {
      for racer in 0..<2 {
        let place = CGPoint(x: pegs[racer * 3 + peg].midX, y: pegs[racer * 3 + peg].midY)
        player.board.touch(phase, id: UInt64(racer), at: place, uptime: player.device.uptime)
      }
    }
    XCTAssertEqual(player.board.map.nodes.count { $0.label.contains("Moves 1 · To go 6") }, 2)
  }
}

/// Notes which readers SwiftUI would refresh.
@MainActor
private final class Changes {
  var names: [String] = []

  func watch(_ name: String, _ read: () -> Void) {
    withObservationTracking(read) { MainActor.assumeIsolated { self.names.append(name) } }
  }
}
