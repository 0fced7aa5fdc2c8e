name: Review

on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/statwright
      - name: Summarise the patch
        # HEAD is the pull request merged into its base, so its first parent is that very base.
        # The event's own base commit can be older, and would bring in other people's changes.
        run: |
          if git cat-file -e "HEAD^1:raw_data" 2>/dev/null; then
            statwright diff "HEAD^1:raw_data" raw_data --format markdown -o "$RUNNER_TEMP/patch.md"
          else
            echo "This adds the wiki's first data." > "$RUNNER_TEMP/patch.md"
          fi
          cat "$RUNNER_TEMP/patch.md" >> "$GITHUB_STEP_SUMMARY"
      - name: Comment on the pull request
        # A fork's token cannot comment; the job summary holds the same text.
        if: github.event.pull_request.head.repo.full_name == github.repository
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: |
          gh pr comment "$NUMBER" --body-file "$RUNNER_TEMP/patch.md" --edit-last --create-if-none
      - name: Check that the site builds and the tables are current
        run: |
          statwright check
