// Package bench gives several minds the same lone lives in several worlds.
//
//   - Name the minds and the worlds: MindOptions.Load and LoadWorlds.
//   - Score them: Score.
//   - Follow one life step by step: TraceLife.
package bench
