# Written by playact learn, which replaces this file. Put your own rules in overrides.yaml.
format: 2
origin: http://127.0.0.1:3300

types:
  comment:
    key: id
    fields:
      - id
      - html_url
      - pull_request_url
      - user
      - original_author
      - original_author_id
      - body
      - assets
      - updated_at
      - repo
      - issue
    references: {user: {to: user}, repo: {to: repo, on_delete: cascade}, issue: {to: issue, on_delete: cascade}}
    derived: {issue_url: '=row("issue", it.issue).html_url', created_at: '=row("issue", it.issue).created_at'}
    defaults:
      html_url: http://127.0.0.1:3300/demo/handbook/issues/5#issuecomment-6
      pull_request_url: ''
      user: 1
      original_author: ''
      original_author_id: 0
      assets: []
      updated_at: '2026-12-25T06:21:30Z'
      repo: 1
      issue: 5
    touched: [updated_at]

  issue:
    key: id
    fields:
      - id
      - number
      - user
      - original_author
      - original_author_id
      - title
      - body
      - ref
      - assets
      - labels
      - milestone
      - assignee
      - assignees
      - state
      - is_locked
      - created_at
      - updated_at
      - closed_at
      - due_date
      - time_estimate
      - pull_request
      - repository
      - pin_order
    references:
      user: {to: user}
      labels: {to: label, many: true, on_delete: clear}
      repository: {to: repo, on_delete: cascade}
    derived:
      url: =text(row("repo", it.repository).url, "/issues/", it.number)
      html_url: =text(row("repo", it.repository).html_url, "/issues/", it.number)
      comments: =count(related("comment", "issue", it.id))
    defaults:
      user: 1
      original_author: ''
      original_author_id: 0
      body: ''
      ref: ''
      assets: []
      labels: []
      milestone: null
      assignee: null
      assignees: null
      state: open
      is_locked: false
      created_at: '2026-12-25T06:21:30Z'
      updated_at: '2026-12-25T06:21:30Z'
      closed_at: null
      due_date: null
      time_estimate: 0
      pull_request: null
      pin_order: 0
    counters: {id: '', number: repository}
    touched: [updated_at, closed_at]

  label:
    key: id
    fields: [id, name, exclusive, is_archived, color, description, repo]
    references: {repo: {to: repo, on_delete: cascade}}
    derived: {url: '=text(row("repo", it.repo).url, "/labels/", it.id)'}
    defaults: {exclusive: false, is_archived: false, description: ''}
    counters: {id: ''}

  milestone:
    key: id
    fields: [id, title, description, state, open_issues, closed_issues, created_at, updated_at, closed_at, due_on, repo]
    references: {repo: {to: repo, on_delete: cascade}}
    defaults:
      description: ''
      state: open
      open_issues: 0
      closed_issues: 0
      created_at: '2026-12-25T06:21:26Z'
      updated_at: '2026-12-25T06:21:26Z'
      closed_at: null
      due_on: null
    counters: {id: ''}
    touched: [updated_at]

  repo:
    key: id
    fields:
      - id
      - owner
      - owner@2
      - name
      - full_name
      - description
      - empty
      - private
      - fork
      - template
      - mirror
      - size
      - language
      - languages_url
      - html_url
      - url
      - link
      - ssh_url
      - clone_url
      - original_url
      - website
      - stars_count
      - forks_count
      - watchers_count
      - open_pr_counter
      - release_counter
      - default_branch
      - archived
      - created_at
      - updated_at
      - archived_at
      - permissions.admin
      - permissions.push
      - permissions.pull
      - has_code
      - has_issues
      - internal_tracker.enable_time_tracker
      - internal_tracker.allow_only_contributors_to_track_time
      - internal_tracker.enable_issue_dependencies
      - has_wiki
      - has_pull_requests
      - has_projects
      - projects_mode
      - has_releases
      - has_packages
      - has_actions
      - ignore_whitespace_conflicts
      - allow_merge_commits
      - allow_rebase
      - allow_rebase_explicit
      - allow_squash_merge
      - allow_fast_forward_only_merge
      - allow_rebase_update
      - allow_manual_merge
      - autodetect_manual_merge
      - default_delete_branch_after_merge
      - default_merge_style
      - default_allow_maintainer_edit
      - avatar_url
      - internal
      - mirror_interval
      - object_format_name
      - mirror_updated
      - topics
      - licenses
    references: {owner: {to: user}}
    derived: {open_issues_count: '=count(where(related("issue", "repository", it.id), it.state == "open"))'}
    defaults:
      owner: 1
      owner@2: demo
      name: handbook
      full_name: demo/handbook
      description: Archive pepper engine orchard summit harbour ticket festival.
      empty: true
      private: false
      fork: false
      template: false
      mirror: false
      size: 25
      language: ''
      languages_url: http://127.0.0.1:3300/api/v1/repos/demo/handbook/languages
      html_url: http://127.0.0.1:3300/demo/handbook
      url: http://127.0.0.1:3300/api/v1/repos/demo/handbook
      link: ''
      ssh_url: lab@localhost:demo/handbook.git
      clone_url: http://127.0.0.1:3300/demo/handbook.git
      original_url: ''
      website: ''
      stars_count: 0
      forks_count: 0
      watchers_count: 1
      open_pr_counter: 0
      release_counter: 0
      default_branch: main
      archived: false
      created_at: '2026-12-25T06:21:25Z'
      updated_at: '2026-12-25T06:21:25Z'
      archived_at: '1970-01-01T00:00:00Z'
      permissions.admin: true
      permissions.push: true
      permissions.pull: true
      has_code: true
      has_issues: true
      internal_tracker.enable_time_tracker: true
      internal_tracker.allow_only_contributors_to_track_time: true
      internal_tracker.enable_issue_dependencies: true
      has_wiki: true
      has_pull_requests: true
      has_projects: true
      projects_mode: all
      has_releases: true
      has_packages: true
      has_actions: true
      ignore_whitespace_conflicts: false
      allow_merge_commits: true
      allow_rebase: true
      allow_rebase_explicit: true
      allow_squash_merge: true
      allow_fast_forward_only_merge: true
      allow_rebase_update: true
      allow_manual_merge: false
      autodetect_manual_merge: false
      default_delete_branch_after_merge: false
      default_merge_style: merge
      default_allow_maintainer_edit: false
      avatar_url: ''
      internal: false
      mirror_interval: ''
      object_format_name: sha1
      mirror_updated: '0001-01-01T00:00:00Z'
      topics: []
      licenses: []
    unique: [[name]]
    touched: [updated_at]

  user:
    key: id
    fields:
      - id
      - login
      - login_name
      - source_id
      - full_name
      - email
      - email@2
      - avatar_url
      - html_url
      - language
      - is_admin
      - last_login
      - created
      - restricted
      - active
      - prohibit_login
      - location
      - website
      - description
      - visibility
      - followers_count
      - following_count
      - starred_repos_count
      - username
    defaults:
      login: demo
      login_name: ''
      source_id: 0
      full_name: ''
      email: demo@example.com
      email@2: demo@noreply.localhost
      avatar_url: http://127.0.0.1:3300/avatars/7c4ff521986b4ff8d29440beec01972d
      html_url: http://127.0.0.1:3300/demo
      language: ''
      is_admin: true
      last_login: '1970-01-01T00:00:00Z'
      created: '2026-12-25T06:21:17Z'
      restricted: false
      active: true
      prohibit_login: false
      location: ''
      website: ''
      description: ''
      visibility: public
      followers_count: 0
      following_count: 0
      starred_repos_count: 0
      username: demo

views:
  comment:
    id: =it.id
    html_url: =it.html_url
    pull_request_url: =it.pull_request_url
    issue_url: =it.issue_url
    user: =show("user", row("user", it.user))
    original_author: =it.original_author
    original_author_id: =it.original_author_id
    body: =it.body
    assets: =it.assets
    created_at: =it.created_at
    updated_at: =it.updated_at

  issue:
    id: =it.id
    url: =it.url
    html_url: =it.html_url
    number: =it.number
    user: =show("user-2", row("user", it.user))
    original_author: =it.original_author
    original_author_id: =it.original_author_id
    title: =it.title
    body: =it.body
    ref: =it.ref
    assets: =it.assets
    labels: =show("label", agree("order of labels", sort(row("label", it.labels), "_created desc"), sort(row("label", it.labels), "name nocase asc"), row("label", it.labels)))
    milestone: =it.milestone
    assignee: =it.assignee
    assignees: =it.assignees
    state: =it.state
    is_locked: =it.is_locked
    comments: =it.comments
    created_at: =it.created_at
    updated_at: =it.updated_at
    closed_at: =it.closed_at
    due_date: =it.due_date
    time_estimate: =it.time_estimate
    pull_request: =it.pull_request
    repository: =show("repo", row("repo", it.repository))
    pin_order: =it.pin_order

  label:
    id: =it.id
    name: =it.name
    exclusive: =it.exclusive
    is_archived: =it.is_archived
    color: =it.color
    description: =it.description
    url: =it.url

  milestone:
    id: =it.id
    title: =it.title
    description: =it.description
    state: =it.state
    open_issues: =it.open_issues
    closed_issues: =it.closed_issues
    created_at: =it.created_at
    updated_at: =it.updated_at
    closed_at: =it.closed_at
    due_on: =it.due_on

  repo:
    id: =it.id
    name: =it.name
    owner: =it["owner@2"]
    full_name: =it.full_name

  repo-2:
    id: =it.id
    owner: =show("user-3", row("user", it.owner))
    name: =it.name
    full_name: =it.full_name
    description: =it.description
    empty: =it.empty
    private: =it.private
    fork: =it.fork
    template: =it.template
    mirror: =it.mirror
    size: =it.size
    language: =it.language
    languages_url: =it.languages_url
    html_url: =it.html_url
    url: =it.url
    link: =it.link
    ssh_url: =it.ssh_url
    clone_url: =it.clone_url
    original_url: =it.original_url
    website: =it.website
    stars_count: =it.stars_count
    forks_count: =it.forks_count
    watchers_count: =it.watchers_count
    open_issues_count: =it.open_issues_count
    open_pr_counter: =it.open_pr_counter
    release_counter: =it.release_counter
    default_branch: =it.default_branch
    archived: =it.archived
    created_at: =it.created_at
    updated_at: =it.updated_at
    archived_at: =it.archived_at
    permissions: {admin: '=it["permissions.admin"]', push: '=it["permissions.push"]', pull: '=it["permissions.pull"]'}
    has_code: =it.has_code
    has_issues: =it.has_issues
    internal_tracker:
      enable_time_tracker: =it["internal_tracker.enable_time_tracker"]
      allow_only_contributors_to_track_time: =it["internal_tracker.allow_only_contributors_to_track_time"]
      enable_issue_dependencies: =it["internal_tracker.enable_issue_dependencies"]
    has_wiki: =it.has_wiki
    has_pull_requests: =it.has_pull_requests
    has_projects: =it.has_projects
    projects_mode: =it.projects_mode
    has_releases: =it.has_releases
    has_packages: =it.has_packages
    has_actions: =it.has_actions
    ignore_whitespace_conflicts: =it.ignore_whitespace_conflicts
    allow_merge_commits: =it.allow_merge_commits
    allow_rebase: =it.allow_rebase
    allow_rebase_explicit: =it.allow_rebase_explicit
    allow_squash_merge: =it.allow_squash_merge
    allow_fast_forward_only_merge: =it.allow_fast_forward_only_merge
    allow_rebase_update: =it.allow_rebase_update
    allow_manual_merge: =it.allow_manual_merge
    autodetect_manual_merge: =it.autodetect_manual_merge
    default_delete_branch_after_merge: =it.default_delete_branch_after_merge
    default_merge_style: =it.default_merge_style
    default_allow_maintainer_edit: =it.default_allow_maintainer_edit
    avatar_url: =it.avatar_url
    internal: =it.internal
    mirror_interval: =it.mirror_interval
    object_format_name: =it.object_format_name
    mirror_updated: =it.mirror_updated
    topics: =it.topics
    licenses: =it.licenses

  user:
    id: =it.id
    login: =it.login
    login_name: =it.login_name
    source_id: =it.source_id
    full_name: =it.full_name
    email: =it["email@2"]
    avatar_url: =it.avatar_url
    html_url: =it.html_url
    language: =it.language
    is_admin: false
    last_login: =filled(it.last_login, "0001-01-01T00:00:00Z")
    created: =it.created
    restricted: =it.restricted
    active: false
    prohibit_login: =it.prohibit_login
    location: =it.location
    website: =it.website
    description: =it.description
    visibility: =it.visibility
    followers_count: =it.followers_count
    following_count: =it.following_count
    starred_repos_count: =it.starred_repos_count
    username: =it.username

  user-2:
    id: =it.id
    login: =it.login
    login_name: =it.login_name
    source_id: =it.source_id
    full_name: =it.full_name
    email: =it.email
    avatar_url: =it.avatar_url
    html_url: =it.html_url
    language: =it.language
    is_admin: =it.is_admin
    last_login: =it.last_login
    created: =it.created
    restricted: =it.restricted
    active: =it.active
    prohibit_login: =it.prohibit_login
    location: =it.location
    website: =it.website
    description: =it.description
    visibility: =it.visibility
    followers_count: =it.followers_count
    following_count: =it.following_count
    starred_repos_count: =it.starred_repos_count
    username: =it.username

  user-3:
    id: =it.id
    login: =it.login
    login_name: =it.login_name
    source_id: =it.source_id
    full_name: =it.full_name
    email: =it.email
    avatar_url: =it.avatar_url
    html_url: =it.html_url
    language: =it.language
    is_admin: false
    last_login: =filled(it.last_login, "0001-01-01T00:00:00Z")
    created: =it.created
    restricted: =it.restricted
    active: false
    prohibit_login: =it.prohibit_login
    location: =it.location
    website: =it.website
    description: =it.description
    visibility: =it.visibility
    followers_count: =it.followers_count
    following_count: =it.following_count
    starred_repos_count: =it.starred_repos_count
    username: =it.username

routes:
  GET /api/v1/repos/demo/{repo}:
    verdict: served
    action: read
    entity: repo
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    find: {repo: '=one(related("repo", "name", path.repo))'}
    checks:
      - when: =not repo
        answer:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: =show("repo-2", repo)
    evidence:
      - 'recording.har entry 4: GET /api/v1/repos/demo/handbook'
      - 'recording.har entry 71: GET /api/v1/repos/demo/handbook'
      - 'recording.har entry 149: GET /api/v1/repos/demo/handbook'
    example: {path: /api/v1/repos/demo/handbook}

  GET /api/v1/repos/demo/{repo}/issues:
    verdict: served
    action: list
    entity: issue
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    find: {repo: '=one(related("repo", "name", path.repo))'}
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    accepts:
      query/state: {values: [open, closed, all]}
      query/limit: {format: positive}
      query/page: {format: positive}
    let:
      found: =sort(where(related("issue", "repository", repo.id), (not (not empty(query.state) and not has(["all"], query.state)) or equals(it.state, query.state)) and (sent(query.state) or it.state == "open")), "_created desc")
      total: =count(found)
      size: =default(number(query.limit), page_size(found, 10))
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
        x-total-count: =total
        link: '=links({"next": when(skip + count(page) < total, link(text(repo.url, "/issues"), {"page": number + 1}, "sorted")), "last": when(skip + count(page) < total, link(text(repo.url, "/issues"), {"page": when(total, ceil(total / size), 1)}, "sorted")), "first": when(skip > 0, link(text(repo.url, "/issues"), {"page": 1}, "sorted")), "prev": when(skip > 0, link(text(repo.url, "/issues"), {"page": number - 1}, "sorted"))}, ",")'
      body: =show("issue", page)
    evidence:
      - 'recording.har entry 7: GET /api/v1/repos/demo/handbook/issues?state=all'
      - 'recording.har entry 102: GET /api/v1/repos/demo/website/issues'
      - 'recording.har entry 161: GET /api/v1/repos/demo/handbook/issues?state=all'
    example: {path: /api/v1/repos/demo/handbook/issues}

  POST /api/v1/repos/demo/{repo}/issues:
    verdict: served
    action: create
    entity: issue
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    request_type: application/json
    find: {repo: '=one(related("repo", "name", path.repo))'}
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not sent(body.title)
        answer:
          status: 422
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {message: '[Title]: Required', url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =is_a(body, "object") and not sent(body.title)
        reason: missing-member
        detail: '`body/title` is missing, and every recorded call has it.'
        guess:
          status: 422
          headers: {content-type: application/json;charset=utf-8}
          body: {message: '[Title]: Required', url: 'http://127.0.0.1:3300/api/swagger'}
    accepts:
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/body: {types: [string], field: body}
    effects:
      - action: create
        type: issue
        name: this
        set:
          id: =next("issue.id")
          repository: =repo.id
          user: 1
          labels: []
          state: open
          title: =body.title
          body: =default(body.body, "")
          original_author: ''
          ref: ''
          milestone: null
          assignee: null
          assignees: null
          closed_at: null
          due_date: null
          pull_request: null
          number: =next("issue.number", new.repository)
          original_author_id: 0
          time_estimate: 0
          pin_order: 0
          assets: []
          is_locked: false
          created_at: =now("YYYY-MM-DDThh:mm:ssZ")
          updated_at: =now("YYYY-MM-DDThh:mm:ssZ")
    answer:
      status: 201
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: =show("issue", this)
    evidence:
      - 'recording.har entry 61: POST /api/v1/repos/demo/handbook/issues'
      - 'recording.har entry 100: POST /api/v1/repos/demo/website/issues'
      - 'recording.har entry 139: POST /api/v1/repos/demo/handbook/issues'
    example:
      path: /api/v1/repos/demo/handbook/issues
      body: {title: Kitchen bridge, body: Signal travel parcel velvet rollout meadow.}

  GET /api/v1/repos/demo/{repo}/issues/comments/{comment}:
    verdict: served
    action: read
    entity: comment
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    find:
      repo: =one(related("repo", "name", path.repo))
      comment: =one(where(list(row("comment", path.comment)), has(it.repo, repo.id)))
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not comment
        reason: unknown-reference
        detail: The comment that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    accepts: {path/comment: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: =show("comment", comment)
    evidence:
      - 'recording.har entry 24: GET /api/v1/repos/demo/handbook/issues/comments/6'
      - 'recording.har entry 48: GET /api/v1/repos/demo/website/issues/comments/11'
      - 'recording.har entry 154: GET /api/v1/repos/demo/handbook/issues/comments/6'
    example: {path: /api/v1/repos/demo/handbook/issues/comments/6}

  PATCH /api/v1/repos/demo/{repo}/issues/comments/{comment}:
    verdict: served
    action: update
    entity: comment
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    request_type: application/json
    find:
      repo: =one(related("repo", "name", path.repo))
      comment: =one(where(list(row("comment", path.comment)), has(it.repo, repo.id)))
      this: =comment
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not comment
        reason: unknown-reference
        detail: The comment that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    accepts:
      path/comment: {format: whole}
      body: {types: [object], required: true}
      body/body: {types: [string], format: filled, required: true, field: body}
    effects:
      - action: update
        type: comment
        name: this
        target: =this
        set: {body: =body.body, updated_at: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - {action: doubt, type: repo, target: =repo, set: {updated_at: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: =show("comment", this)
    evidence:
      - 'recording.har entry 75: PATCH /api/v1/repos/demo/handbook/issues/comments/2'
      - 'recording.har entry 114: PATCH /api/v1/repos/demo/website/issues/comments/13'
      - 'recording.har entry 153: PATCH /api/v1/repos/demo/handbook/issues/comments/6'
    example:
      path: /api/v1/repos/demo/handbook/issues/comments/2
      body: {body: Harbour festival meadow ticket pantry onboarding parcel.}

  GET /api/v1/repos/demo/{repo}/issues/{issue}:
    verdict: served
    action: read
    entity: issue
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    find:
      repo: =one(related("repo", "name", path.repo))
      issue: =one(where(related("issue", "number", path.issue), has(it.repository, repo.id)))
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not issue
        answer:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    accepts: {path/issue: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: =show("issue", issue)
    evidence:
      - 'recording.har entry 14: GET /api/v1/repos/demo/handbook/issues/5'
      - 'recording.har entry 67: GET /api/v1/repos/demo/handbook/issues/5'
      - 'recording.har entry 152: GET /api/v1/repos/demo/handbook/issues/3'
    example: {path: /api/v1/repos/demo/handbook/issues/5}

  PATCH /api/v1/repos/demo/{repo}/issues/{issue}:
    verdict: served
    action: update
    entity: issue
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    request_type: application/json
    find:
      repo: =one(related("repo", "name", path.repo))
      issue: =one(where(related("issue", "number", path.issue), has(it.repository, repo.id)))
      this: =issue
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not issue
        reason: unknown-reference
        detail: The issue that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    accepts:
      path/issue: {format: whole}
      body: {types: [object], required: true}
      body/title: {types: [string], field: title}
      body/body: {types: [string], field: body}
      body/state: {values: [open, closed], field: state}
    effects:
      - action: update
        type: issue
        name: this
        target: =this
        set:
          state: =default(body.state, old.state)
          title: =default(body.title, old.title)
          body: =default(body.body, old.body)
          updated_at: =now("YYYY-MM-DDThh:mm:ssZ")
          closed_at: =when(new.state == "closed", filled(old.closed_at, now("YYYY-MM-DDThh:mm:ssZ")), null)
    answer:
      status: 201
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: =show("issue", this)
    evidence:
      - 'recording.har entry 65: PATCH /api/v1/repos/demo/handbook/issues/1'
      - 'recording.har entry 104: PATCH /api/v1/repos/demo/website/issues/2'
      - 'recording.har entry 146: PATCH /api/v1/repos/demo/handbook/issues/5'
    example:
      path: /api/v1/repos/demo/handbook/issues/1
      body: {title: Summit parcel summit, body: Rollout saffron studio signal budget canal bridge.}

  GET /api/v1/repos/demo/{repo}/issues/{issue}/comments:
    verdict: served
    action: list
    entity: comment
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    find:
      repo: =one(related("repo", "name", path.repo))
      issue: =one(where(related("issue", "number", path.issue), has(it.repository, repo.id)))
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not issue
        reason: unknown-reference
        detail: The issue that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    accepts: {path/issue: {format: whole}}
    let:
      found: =agree("order", sort(related("comment", "issue", issue.id), "_created asc"), sort(related("comment", "issue", issue.id), "_created desc"))
      total: =count(found)
      size: null
      skip: 0
      page: =found
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
        x-total-count: =total
      body: =show("comment", page)
    evidence:
      - 'recording.har entry 19: GET /api/v1/repos/demo/handbook/issues/5/comments'
      - 'recording.har entry 43: GET /api/v1/repos/demo/website/issues/4/comments'
      - 'recording.har entry 155: GET /api/v1/repos/demo/handbook/issues/5/comments'
    example: {path: /api/v1/repos/demo/handbook/issues/5/comments}

  GET /api/v1/repos/demo/{repo}/issues/{issue}/labels:
    verdict: served
    action: list
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    find:
      repo: =one(related("repo", "name", path.repo))
      issue: =one(where(related("issue", "number", path.issue), has(it.repository, repo.id)))
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not issue
        reason: unknown-reference
        detail: The issue that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    accepts: {path/issue: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: =show("label", agree("order of labels", sort(row("label", issue.labels), "_created desc"), sort(row("label", issue.labels), "name nocase asc"), row("label", issue.labels)))
    evidence:
      - 'recording.har entry 73: GET /api/v1/repos/demo/handbook/issues/4/labels'
      - 'recording.har entry 112: GET /api/v1/repos/demo/website/issues/6/labels'
      - 'recording.har entry 151: GET /api/v1/repos/demo/handbook/issues/3/labels'
    example: {path: /api/v1/repos/demo/handbook/issues/4/labels}

  PUT /api/v1/repos/demo/{repo}/issues/{issue}/labels:
    verdict: served
    action: act
    entity: issue
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    request_type: application/json
    find:
      repo: =one(related("repo", "name", path.repo))
      issue: =one(where(related("issue", "number", path.issue), has(it.repository, repo.id)))
      this: =issue
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not issue
        reason: unknown-reference
        detail: The issue that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    accepts:
      path/issue: {format: whole}
      body: {types: [object], required: true}
      body/labels: {types: [array], required: true, field: labels}
      body/labels/*: {types: [integer], refers: label}
    effects:
      - action: update
        type: issue
        name: this
        target: =this
        set:
          labels: =body.labels
          updated_at: =when(new.labels != old.labels, now("YYYY-MM-DDThh:mm:ssZ"), old.updated_at)
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: =show("label", agree("order of labels", sort(row("label", this.labels), "_created desc"), sort(row("label", this.labels), "name nocase asc"), row("label", this.labels)))
    evidence:
      - 'recording.har entry 72: PUT /api/v1/repos/demo/handbook/issues/4/labels'
      - 'recording.har entry 111: PUT /api/v1/repos/demo/website/issues/6/labels'
      - 'recording.har entry 150: PUT /api/v1/repos/demo/handbook/issues/3/labels'
    example: {path: /api/v1/repos/demo/handbook/issues/4/labels, body: {labels: [2]}}

  GET /api/v1/repos/demo/{repo}/labels:
    verdict: served
    action: list
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    find: {repo: '=one(related("repo", "name", path.repo))'}
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    let:
      found: =sort(related("label", "repo", repo.id), "name nocase asc")
      total: =count(found)
      size: null
      skip: 0
      page: =found
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
        x-total-count: =total
      body: =show("label", page)
    evidence:
      - 'recording.har entry 5: GET /api/v1/repos/demo/handbook/labels'
      - 'recording.har entry 91: GET /api/v1/repos/demo/website/labels'
      - 'recording.har entry 160: GET /api/v1/repos/demo/handbook/labels'
    example: {path: /api/v1/repos/demo/handbook/labels}

  POST /api/v1/repos/demo/{repo}/labels:
    verdict: served
    action: create
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    request_type: application/json
    find: {repo: '=one(related("repo", "name", path.repo))'}
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =is_a(body, "object") and not sent(body.name)
        reason: missing-member
        detail: '`body/name` is missing, and every recorded call has it.'
        guess:
          status: 422
          headers: {content-type: application/json;charset=utf-8}
          body: {message: '[Title]: Required', url: 'http://127.0.0.1:3300/api/swagger'}
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, required: true, field: name}
      body/color: {types: [string], format: color, required: true, field: color}
      body/description: {types: [string], field: description}
    effects:
      - action: create
        type: label
        name: this
        set:
          id: =next("label.id")
          repo: =repo.id
          color: =between(body.color, "#")
          name: =body.name
          description: =default(body.description, "")
          exclusive: false
          is_archived: false
    answer:
      status: 201
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: =show("label", this)
    evidence:
      - 'recording.har entry 50: POST /api/v1/repos/demo/handbook/labels'
      - 'recording.har entry 89: POST /api/v1/repos/demo/website/labels'
      - 'recording.har entry 128: POST /api/v1/repos/demo/handbook/labels'
    example:
      path: /api/v1/repos/demo/handbook/labels
      body:
        name: walnut-archive
        color: '#fae66c'
        description: Studio review engine travel garden pepper marble lantern.

  DELETE /api/v1/repos/demo/{repo}/labels/{label}:
    verdict: served
    action: delete
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    find:
      repo: =one(related("repo", "name", path.repo))
      label: =one(where(list(row("label", path.label)), has(it.repo, repo.id)))
      this: =label
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not label
        reason: unknown-reference
        detail: The label that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    accepts: {path/label: {format: whole}}
    effects: [{action: delete, type: label, target: =this}]
    answer:
      status: 204
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
    evidence:
      - 'recording.har entry 80: DELETE /api/v1/repos/demo/handbook/labels/2'
      - 'recording.har entry 119: DELETE /api/v1/repos/demo/website/labels/8'
      - 'recording.har entry 158: DELETE /api/v1/repos/demo/handbook/labels/7'
    example: {path: /api/v1/repos/demo/handbook/labels/2}

  GET /api/v1/repos/demo/{repo}/labels/{label}:
    verdict: served
    action: read
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    find:
      repo: =one(related("repo", "name", path.repo))
      label: =one(where(list(row("label", path.label)), has(it.repo, repo.id)))
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not label
        answer:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    accepts: {path/label: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: =show("label", label)
    evidence:
      - 'recording.har entry 9: GET /api/v1/repos/demo/handbook/labels/3'
      - 'recording.har entry 34: GET /api/v1/repos/demo/website/labels/4'
      - 'recording.har entry 132: GET /api/v1/repos/demo/handbook/labels/7'
    example: {path: /api/v1/repos/demo/handbook/labels/3}

  PATCH /api/v1/repos/demo/{repo}/labels/{label}:
    verdict: served
    action: update
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    request_type: application/json
    find:
      repo: =one(related("repo", "name", path.repo))
      label: =one(where(list(row("label", path.label)), has(it.repo, repo.id)))
      this: =label
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not label
        reason: unknown-reference
        detail: The label that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    accepts:
      path/label: {format: whole}
      body: {types: [object], required: true}
      body/name: {types: [string], format: filled, field: name}
      body/color: {types: [string], format: color, field: color}
      body/description: {types: [string], field: description}
    effects:
      - action: update
        type: label
        name: this
        target: =this
        set:
          color: =default(between(body.color, "#"), old.color)
          name: =default(body.name, old.name)
          description: =default(body.description, old.description)
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: =show("label", this)
    evidence:
      - 'recording.har entry 53: PATCH /api/v1/repos/demo/handbook/labels/7'
      - 'recording.har entry 92: PATCH /api/v1/repos/demo/website/labels/5'
      - 'recording.har entry 131: PATCH /api/v1/repos/demo/handbook/labels/7'
    example:
      path: /api/v1/repos/demo/handbook/labels/7
      body: {name: velvet-island, color: '#aca01a', description: Invoice meadow compass copper ledger.}

  GET /api/v1/repos/demo/{repo}/milestones:
    verdict: served
    action: list
    entity: milestone
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    find: {repo: '=one(related("repo", "name", path.repo))'}
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    let:
      found: =sort(related("milestone", "repo", repo.id), "title nocase asc")
      total: =count(found)
      size: null
      skip: 0
      page: =found
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
        x-total-count: =total
      body: =show("milestone", page)
    evidence:
      - 'recording.har entry 6: GET /api/v1/repos/demo/handbook/milestones'
      - 'recording.har entry 86: GET /api/v1/repos/demo/handbook/milestones'
      - 'recording.har entry 164: GET /api/v1/repos/demo/handbook/milestones'
    example: {path: /api/v1/repos/demo/handbook/milestones}

  POST /api/v1/repos/demo/{repo}/milestones:
    verdict: served
    action: create
    entity: milestone
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    request_type: application/json
    find: {repo: '=one(related("repo", "name", path.repo))'}
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =is_a(body, "object") and not sent(body.title)
        reason: missing-member
        detail: '`body/title` is missing, and every recorded call has it.'
        guess:
          status: 422
          headers: {content-type: application/json;charset=utf-8}
          body: {message: '[Title]: Required', url: 'http://127.0.0.1:3300/api/swagger'}
    accepts:
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/description: {types: [string], field: description}
    effects:
      - action: create
        type: milestone
        name: this
        set:
          id: =next("milestone.id")
          repo: =repo.id
          title: =body.title
          description: =default(body.description, "")
          closed_at: null
          due_on: null
          open_issues: 0
          closed_issues: 0
          state: open
          created_at: =now("YYYY-MM-DDThh:mm:ssZ")
          updated_at: =now("YYYY-MM-DDThh:mm:ssZ")
    answer:
      status: 201
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: =show("milestone", this)
    evidence:
      - 'recording.har entry 56: POST /api/v1/repos/demo/handbook/milestones'
      - 'recording.har entry 95: POST /api/v1/repos/demo/website/milestones'
      - 'recording.har entry 134: POST /api/v1/repos/demo/handbook/milestones'
    example:
      path: /api/v1/repos/demo/handbook/milestones
      body: {title: Velvet travel garden, description: Parcel timber archive studio velvet budget review bridge.}

  DELETE /api/v1/repos/demo/{repo}/milestones/{milestone}:
    verdict: served
    action: delete
    entity: milestone
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    find:
      repo: =one(related("repo", "name", path.repo))
      milestone: =one(where(list(row("milestone", path.milestone)), has(it.repo, repo.id)))
      this: =milestone
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not milestone
        reason: unknown-reference
        detail: The milestone that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    accepts: {path/milestone: {format: whole}}
    effects:
      - {action: update, type: repo, target: =repo, set: {updated_at: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
      - {action: delete, type: milestone, target: =this}
    answer:
      status: 204
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
    evidence:
      - 'recording.har entry 84: DELETE /api/v1/repos/demo/handbook/milestones/1'
      - 'recording.har entry 123: DELETE /api/v1/repos/demo/website/milestones/3'
      - 'recording.har entry 162: DELETE /api/v1/repos/demo/handbook/milestones/5'
    example: {path: /api/v1/repos/demo/handbook/milestones/1}

  GET /api/v1/repos/demo/{repo}/milestones/{milestone}:
    verdict: served
    action: read
    entity: milestone
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    find:
      repo: =one(related("repo", "name", path.repo))
      milestone: =one(where(list(row("milestone", path.milestone)), has(it.repo, repo.id)))
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not milestone
        answer:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    accepts: {path/milestone: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: =show("milestone", milestone)
    evidence:
      - 'recording.har entry 12: GET /api/v1/repos/demo/handbook/milestones/1'
      - 'recording.har entry 57: GET /api/v1/repos/demo/handbook/milestones/5'
      - 'recording.har entry 138: GET /api/v1/repos/demo/handbook/milestones/5'
    example: {path: /api/v1/repos/demo/handbook/milestones/1}

  PATCH /api/v1/repos/demo/{repo}/milestones/{milestone}:
    verdict: served
    action: update
    entity: milestone
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    request_type: application/json
    find:
      repo: =one(related("repo", "name", path.repo))
      milestone: =one(where(list(row("milestone", path.milestone)), has(it.repo, repo.id)))
      this: =milestone
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not milestone
        reason: unknown-reference
        detail: The milestone that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    accepts:
      path/milestone: {format: whole}
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, field: title}
      body/description: {types: [string], field: description}
    effects:
      - action: update
        type: milestone
        name: this
        target: =this
        set:
          title: =default(body.title, old.title)
          description: =default(body.description, old.description)
          updated_at: =now("YYYY-MM-DDThh:mm:ssZ")
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: =show("milestone", this)
    evidence:
      - 'recording.har entry 59: PATCH /api/v1/repos/demo/handbook/milestones/1'
      - 'recording.har entry 98: PATCH /api/v1/repos/demo/website/milestones/4'
      - 'recording.har entry 137: PATCH /api/v1/repos/demo/handbook/milestones/5'
    example:
      path: /api/v1/repos/demo/handbook/milestones/1
      body: {title: Pantry garden summit, description: Walnut lantern archive summit rollout ticket bridge.}

  GET /api/v1/user:
    verdict: served
    action: read
    entity: user
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: =show("user-2", row("user", 1))
    evidence: ['recording.har entry 1: GET /api/v1/user']
    example: {path: /api/v1/user}

  GET /api/v1/user/repos:
    verdict: served
    action: list
    entity: repo
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    let:
      found: =agree("order", sort(rows("repo"), "_created asc"), sort(rows("repo"), "name nocase asc"), sort(rows("repo"), "full_name nocase asc"))
      total: =count(found)
      size: null
      skip: 0
      page: =found
    answer:
      status: 200
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
        x-total-count: =total
      body: =show("repo-2", page)
    evidence: ['recording.har entry 3: GET /api/v1/user/repos']
    example: {path: /api/v1/user/repos}

  GET /api/v1/version:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        cache-control: max-age=0, private, must-revalidate, no-transform
        content-type: application/json;charset=utf-8
        x-content-type-options: nosniff
        x-frame-options: SAMEORIGIN
      body: {message: token is required, url: 'http://127.0.0.1:3300/api/swagger'}
    evidence: ['recording.har entry 0: GET /api/v1/version']
    example: {path: /api/v1/version}
scheme: basic
conventions: true

guessed_routes:
  PUT /api/v1/repos/demo/{repo}/issues/{issue}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/repos/demo/{repo}/issues/{issue}.
      record: Record PUT /api/v1/repos/demo/{repo}/issues/{issue}.
    action: update
    entity: issue
    find: {repo: '=one(related("repo", "name", path.repo))', this: '=row("issue", path.issue)'}
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not this
        reason: unknown-reference
        detail: The issue that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    effects:
      - {action: update, type: issue, name: this, target: =this, set: {updated_at: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("issue", this)'}

  DELETE /api/v1/repos/demo/{repo}/issues/{issue}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/repos/demo/{repo}/issues/{issue}.
      record: Record DELETE /api/v1/repos/demo/{repo}/issues/{issue}.
    action: delete
    entity: issue
    find: {repo: '=one(related("repo", "name", path.repo))', this: '=row("issue", path.issue)'}
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not this
        reason: unknown-reference
        detail: The issue that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    effects: [{action: delete, type: issue, target: =this}]
    answer: {status: 204}

  PUT /api/v1/repos/demo/{repo}/labels/{label}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/repos/demo/{repo}/labels/{label}.
      record: Record PUT /api/v1/repos/demo/{repo}/labels/{label}.
    action: update
    entity: label
    find: {repo: '=one(related("repo", "name", path.repo))', this: '=row("label", path.label)'}
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not this
        reason: unknown-reference
        detail: The label that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    effects: [{action: update, type: label, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("label", this)'}

  PUT /api/v1/repos/demo/{repo}/milestones/{milestone}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/repos/demo/{repo}/milestones/{milestone}.
      record: Record PUT /api/v1/repos/demo/{repo}/milestones/{milestone}.
    action: update
    entity: milestone
    find: {repo: '=one(related("repo", "name", path.repo))', this: '=row("milestone", path.milestone)'}
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not this
        reason: unknown-reference
        detail: The milestone that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    effects:
      - {action: update, type: milestone, name: this, target: =this, set: {updated_at: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("milestone", this)'}

  GET /api/v1/repos/demo/{repo}/issues/{issue}/comments/{comment}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has GET /api/v1/repos/demo/{repo}/issues/{issue}/comments/{comment}.
      record: Record GET /api/v1/repos/demo/{repo}/issues/{issue}/comments/{comment}.
    action: read
    entity: comment
    find:
      repo: =one(related("repo", "name", path.repo))
      issue: =one(where(related("issue", "number", path.issue), has(it.repository, repo.id)))
      this: =row("comment", path.comment)
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not issue
        reason: unknown-reference
        detail: The issue that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not this
        reason: unknown-reference
        detail: The comment that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("comment", this)'}

  PATCH /api/v1/repos/demo/{repo}/issues/{issue}/comments/{comment}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/repos/demo/{repo}/issues/{issue}/comments/{comment}.
      record: Record PATCH /api/v1/repos/demo/{repo}/issues/{issue}/comments/{comment}.
    action: update
    entity: comment
    find:
      repo: =one(related("repo", "name", path.repo))
      issue: =one(where(related("issue", "number", path.issue), has(it.repository, repo.id)))
      this: =row("comment", path.comment)
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not issue
        reason: unknown-reference
        detail: The issue that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not this
        reason: unknown-reference
        detail: The comment that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    effects:
      - {action: update, type: comment, name: this, target: =this, set: {updated_at: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("comment", this)'}

  PUT /api/v1/repos/demo/{repo}/issues/{issue}/comments/{comment}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/repos/demo/{repo}/issues/{issue}/comments/{comment}.
      record: Record PUT /api/v1/repos/demo/{repo}/issues/{issue}/comments/{comment}.
    action: update
    entity: comment
    find:
      repo: =one(related("repo", "name", path.repo))
      issue: =one(where(related("issue", "number", path.issue), has(it.repository, repo.id)))
      this: =row("comment", path.comment)
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not issue
        reason: unknown-reference
        detail: The issue that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not this
        reason: unknown-reference
        detail: The comment that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    effects:
      - {action: update, type: comment, name: this, target: =this, set: {updated_at: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("comment", this)'}

  DELETE /api/v1/repos/demo/{repo}/issues/{issue}/comments/{comment}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/repos/demo/{repo}/issues/{issue}/comments/{comment}.
      record: Record DELETE /api/v1/repos/demo/{repo}/issues/{issue}/comments/{comment}.
    action: delete
    entity: comment
    find:
      repo: =one(related("repo", "name", path.repo))
      issue: =one(where(related("issue", "number", path.issue), has(it.repository, repo.id)))
      this: =row("comment", path.comment)
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not issue
        reason: unknown-reference
        detail: The issue that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not this
        reason: unknown-reference
        detail: The comment that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    effects: [{action: delete, type: comment, target: =this}]
    answer: {status: 204}

  GET /api/v1/repos/demo/{repo}/issues/{issue}/labels/{label}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has GET /api/v1/repos/demo/{repo}/issues/{issue}/labels/{label}.
      record: Record GET /api/v1/repos/demo/{repo}/issues/{issue}/labels/{label}.
    action: read
    entity: label
    find:
      repo: =one(related("repo", "name", path.repo))
      issue: =one(where(related("issue", "number", path.issue), has(it.repository, repo.id)))
      this: =row("label", path.label)
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not issue
        reason: unknown-reference
        detail: The issue that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not this
        reason: unknown-reference
        detail: The label that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("label", this)'}

  PATCH /api/v1/repos/demo/{repo}/issues/{issue}/labels/{label}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/repos/demo/{repo}/issues/{issue}/labels/{label}.
      record: Record PATCH /api/v1/repos/demo/{repo}/issues/{issue}/labels/{label}.
    action: update
    entity: label
    find:
      repo: =one(related("repo", "name", path.repo))
      issue: =one(where(related("issue", "number", path.issue), has(it.repository, repo.id)))
      this: =row("label", path.label)
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not issue
        reason: unknown-reference
        detail: The issue that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not this
        reason: unknown-reference
        detail: The label that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    effects: [{action: update, type: label, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("label", this)'}

  PUT /api/v1/repos/demo/{repo}/issues/{issue}/labels/{label}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/repos/demo/{repo}/issues/{issue}/labels/{label}.
      record: Record PUT /api/v1/repos/demo/{repo}/issues/{issue}/labels/{label}.
    action: update
    entity: label
    find:
      repo: =one(related("repo", "name", path.repo))
      issue: =one(where(related("issue", "number", path.issue), has(it.repository, repo.id)))
      this: =row("label", path.label)
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not issue
        reason: unknown-reference
        detail: The issue that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not this
        reason: unknown-reference
        detail: The label that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    effects: [{action: update, type: label, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("label", this)'}

  DELETE /api/v1/repos/demo/{repo}/issues/{issue}/labels/{label}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/repos/demo/{repo}/issues/{issue}/labels/{label}.
      record: Record DELETE /api/v1/repos/demo/{repo}/issues/{issue}/labels/{label}.
    action: delete
    entity: label
    find:
      repo: =one(related("repo", "name", path.repo))
      issue: =one(where(related("issue", "number", path.issue), has(it.repository, repo.id)))
      this: =row("label", path.label)
    checks:
      - when: =not repo
        reason: unknown-reference
        detail: The repo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not issue
        reason: unknown-reference
        detail: The issue that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
      - when: =not this
        reason: unknown-reference
        detail: The label that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    effects: [{action: delete, type: label, target: =this}]
    answer: {status: 204}

  GET /api/v1/user/repos/{repo}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has GET /api/v1/user/repos/{repo}.
      record: Record GET /api/v1/user/repos/{repo}.
    action: read
    entity: repo
    find: {this: '=row("repo", path.repo)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The repo that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("repo-2", this)'}

  PATCH /api/v1/user/repos/{repo}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/user/repos/{repo}.
      record: Record PATCH /api/v1/user/repos/{repo}.
    action: update
    entity: repo
    find: {this: '=row("repo", path.repo)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The repo that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    effects:
      - {action: update, type: repo, name: this, target: =this, set: {updated_at: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("repo-2", this)'}

  PUT /api/v1/user/repos/{repo}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/user/repos/{repo}.
      record: Record PUT /api/v1/user/repos/{repo}.
    action: update
    entity: repo
    find: {this: '=row("repo", path.repo)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The repo that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    effects:
      - {action: update, type: repo, name: this, target: =this, set: {updated_at: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("repo-2", this)'}

  DELETE /api/v1/user/repos/{repo}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/user/repos/{repo}.
      record: Record DELETE /api/v1/user/repos/{repo}.
    action: delete
    entity: repo
    find: {this: '=row("repo", path.repo)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The repo that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: max-age=0, private, must-revalidate, no-transform
            content-type: application/json;charset=utf-8
            x-content-type-options: nosniff
            x-frame-options: SAMEORIGIN
          body: {errors: null, message: not found, url: 'http://127.0.0.1:3300/api/swagger'}
    effects: [{action: delete, type: repo, target: =this}]
    answer: {status: 204}

forecast:
  strict: 97

  best_effort: 100
