name: Install statwright
description: Puts a pinned version of statwright on the PATH
runs:
  using: composite
  steps:
    - name: Install statwright
      shell: bash
      env:
        # The git repository that statwright comes from, such as https://github.com/OWNER/statwright
        STATWRIGHT_SOURCE: '%SOURCE%'
        STATWRIGHT_VERSION: '%VERSION%'
      run: |
        if [ -z "$STATWRIGHT_SOURCE" ]; then
          echo "::error::Set STATWRIGHT_SOURCE in .github/actions/statwright/action.yml"
          exit 1
        fi
        root="$RUNNER_TEMP/statwright"
        mkdir -p "$root/bin"
        archive="${STATWRIGHT_SOURCE%.git}/releases/download/v$STATWRIGHT_VERSION/statwright-linux-x86_64.tar.gz"
        if curl --fail --silent --show-error --location --output "$root/release.tar.gz" "$archive"; then
          tar -xzf "$root/release.tar.gz" -C "$root/bin"
        else
          echo "That release has no binary; building it from source."
          cargo install --locked --root "$root" --git "$STATWRIGHT_SOURCE" --tag "v$STATWRIGHT_VERSION" statwright
        fi
        echo "$root/bin" >> "$GITHUB_PATH"
