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
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          if git cat-file -e "$BASE:raw_data" 2>/dev/null; then
            statwright diff "$BASE:raw_data" raw_data --format markdown -o "$RUNNER_TEMP/patch.md"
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
      - name: Check that the tables are current
        run: |
          statwright check
