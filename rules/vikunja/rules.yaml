# Written by playact learn, which replaces this file. Put your own rules in overrides.yaml.
format: 2
origin: http://127.0.0.1:3456

types:
  bucket:
    key: id
    fields: [id, title, project_view_id, limit, count, position, created_by]
    references: {project_view_id: {to: view, on_delete: cascade}, created_by: {to: user}}
    derived: {created: '=row("view", it.project_view_id).created', updated: '=row("view", it.project_view_id).updated'}
    defaults: {title: To-Do, project_view_id: 12, limit: 0, count: 0, position: 100, created_by: 1}

  comment:
    key: id
    fields: [id, comment, author, reactions, created, updated, task]
    references: {author: {to: user}, task: {to: task, on_delete: cascade}}
    defaults: {author: 1, reactions: null, created: '2026-12-25T08:36:07Z', updated: '2026-12-25T08:36:07Z'}
    counters: {id: ''}

  label:
    key: id
    fields: [id, title, description, hex_color, created_by, created, updated]
    references: {created_by: {to: user}}
    defaults:
      description: ''
      hex_color: ''
      created_by: 1
      created: '2026-12-25T08:36:06Z'
      updated: '2026-12-25T08:36:06Z'
    counters: {id: ''}
    touched: [updated]

  project:
    key: id
    fields:
      - id
      - title
      - description
      - identifier
      - hex_color
      - parent_project_id
      - owner
      - is_archived
      - background_information
      - background_blur_hash
      - is_favorite
      - max_permission
      - max_permission@2
      - created
      - updated
    references: {owner: {to: user}}
    derived: {position: =it.id * 65536, views: '=each(related("view", "project_id", it.id), it.id)'}
    defaults:
      description: ''
      identifier: ''
      hex_color: ''
      parent_project_id: 0
      owner: 1
      is_archived: false
      background_information: null
      background_blur_hash: ''
      is_favorite: false
      max_permission: 0
      max_permission@2: 2
      created: '2026-12-25T08:36:06Z'
      updated: '2026-12-25T08:36:06Z'
    counters: {id: ''}
    touched: [updated]

  task:
    key: id
    fields:
      - id
      - title
      - description
      - done
      - done_at
      - due_date
      - reminders
      - project_id
      - repeat_after
      - repeat_mode
      - priority
      - start_date
      - end_date
      - assignees
      - labels
      - hex_color
      - percent_done
      - index
      - related_tasks
      - attachments
      - cover_image_attachment_id
      - is_favorite
      - created
      - updated
      - bucket_id
      - position
      - reactions
      - created_by
      - buckets
    references:
      project_id: {to: project}
      labels: {to: label, many: true, on_delete: clear}
      created_by: {to: user}
      buckets: {to: bucket, many: true, on_delete: clear}
    derived:
      identifier: =when(empty(row("project", it.project_id).identifier), text("#", it.index), text(filled(row("project", it.project_id).identifier, unknown("identifier", "")), "-", it.index))
      comments: =each(related("comment", "task", it.id), it.id)
      comment_count: =count(related("comment", "task", it.id))
    defaults:
      description: ''
      done: false
      done_at: '0001-01-01T00:00:00Z'
      due_date: '0001-01-01T00:00:00Z'
      reminders: null
      repeat_after: 0
      repeat_mode: 0
      priority: 0
      start_date: '0001-01-01T00:00:00Z'
      end_date: '0001-01-01T00:00:00Z'
      assignees: null
      labels: []
      hex_color: ''
      percent_done: 0
      related_tasks: {}
      attachments: null
      cover_image_attachment_id: 0
      is_favorite: false
      created: '2026-12-25T08:36:07Z'
      updated: '2026-12-25T08:36:07Z'
      bucket_id: 0
      position: 16384
      reactions: null
      created_by: 1
      buckets: []
    counters: {id: '', index: project_id}
    touched: [done_at, updated]

  user:
    key: id
    fields:
      - id
      - name
      - username
      - created
      - updated
      - settings.name
      - settings.email_reminders_enabled
      - settings.discoverable_by_name
      - settings.discoverable_by_email
      - settings.overdue_tasks_reminders_enabled
      - settings.overdue_tasks_reminders_time
      - settings.default_project_id
      - settings.week_start
      - settings.language
      - settings.timezone
      - settings.frontend_settings
      - settings.extra_settings_links
      - deletion_scheduled_at
      - is_local_user
      - auth_provider
      - is_admin
      - email
    references: {settings.default_project_id: {to: project}}
    defaults:
      name: ''
      username: demo
      created: '2026-12-25T08:36:06Z'
      updated: '2026-12-25T08:36:06Z'
      settings.name: ''
      settings.email_reminders_enabled: false
      settings.discoverable_by_name: false
      settings.discoverable_by_email: false
      settings.overdue_tasks_reminders_enabled: true
      settings.overdue_tasks_reminders_time: '9:00'
      settings.default_project_id: 1
      settings.week_start: 0
      settings.language: ''
      settings.timezone: GMT
      settings.frontend_settings: null
      settings.extra_settings_links: null
      deletion_scheduled_at: '0001-01-01T00:00:00Z'
      is_local_user: true
      auth_provider: local
      is_admin: false
      email: demo@example.com

  view:
    key: id
    fields:
      - id
      - title
      - project_id
      - filter
      - position
      - bucket_configuration_mode
      - bucket_configuration
      - default_bucket_id
      - done_bucket_id
      - updated
      - created
    references: {project_id: {to: project, on_delete: cascade}}
    derived: {view_kind: =lower(it.title)}
    defaults:
      title: List
      project_id: 1
      filter: {s: '', sort_by: null, order_by: null, filter: done = false, filter_include_nulls: false}
      bucket_configuration_mode: none
      bucket_configuration: null
      default_bucket_id: 0
      done_bucket_id: 0
      updated: '2026-12-25T08:36:06Z'
      created: '2026-12-25T08:36:06Z'
    counters: {id: '', position: project_id, default_bucket_id: '', done_bucket_id: ''}

views:
  bucket:
    id: =it.id
    title: =it.title
    project_view_id: =it.project_view_id
    limit: =it.limit
    count: =it.count
    position: =it.position
    created: =it.created
    updated: =it.updated
    created_by: null

  bucket-2:
    id: =it.id
    title: =it.title
    project_view_id: =it.project_view_id
    limit: =it.limit
    count: =it.count
    position: =it.position
    created: =it.created
    updated: =it.updated
    created_by: =show("user-2", row("user", it.created_by))

  comment:
    id: =it.id
    comment: =it.comment
    author: =show("user", row("user", it.author))
    reactions: =it.reactions
    created: =it.created
    updated: =it.updated

  comment-2:
    id: =it.id
    comment: =it.comment
    author: =show("user-2", row("user", it.author))
    reactions: =it.reactions
    created: =it.created
    updated: =it.updated

  comment-3:
    id: =it.id
    comment: =it.comment
    author: =show("user-2", row("user", it.author))
    reactions: =filled(it.reactions, {})
    created: =it.created
    updated: =it.updated

  comment-4:
    id: =it.id
    comment: =it.comment
    author: =show("user-2", row("user", it.author))
    reactions: =default(body.reactions, it.reactions)
    created: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")

  label:
    id: =it.id
    title: =it.title
    description: =it.description
    hex_color: =it.hex_color
    created_by: =show("user-2", row("user", it.created_by))
    created: =it.created
    updated: =it.updated

  label-2:
    id: =it.id
    title: =it.title
    description: =it.description
    hex_color: =it.hex_color
    created_by: =show("user-4", row("user", it.created_by))
    created: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")

  project:
    id: =it.id
    title: =it.title
    description: =it.description
    identifier: =it.identifier
    hex_color: =it.hex_color
    parent_project_id: =it.parent_project_id
    owner: =show("user-2", row("user", it.owner))
    is_archived: =it.is_archived
    background_information: =it.background_information
    background_blur_hash: =it.background_blur_hash
    is_favorite: =it.is_favorite
    position: =it.position
    views: =show("view", sort(row("view", it.views), "_created asc"))
    max_permission: =it.max_permission
    created: =it.created
    updated: =it.updated

  project-2:
    id: =it.id
    title: =it.title
    description: =it.description
    identifier: =it.identifier
    hex_color: =it.hex_color
    parent_project_id: =it.parent_project_id
    owner: =show("user-2", row("user", it.owner))
    is_archived: =it.is_archived
    background_information: =it.background_information
    background_blur_hash: =it.background_blur_hash
    is_favorite: =it.is_favorite
    position: =it.position
    views: =show("view", sort(row("view", it.views), "_created asc"))
    max_permission: =when(has(list(query.expand, ","), "permissions"), it["max_permission@2"], when(blank(it.max_permission), null, it.max_permission))
    created: =it.created
    updated: =it.updated

  project-3:
    id: =it.id
    title: =it.title
    description: =it.description
    identifier: =it.identifier
    hex_color: =it.hex_color
    parent_project_id: =it.parent_project_id
    owner: =show("user-4", row("user", it.owner))
    is_archived: =it.is_archived
    background_information: =it.background_information
    background_blur_hash: =it.background_blur_hash
    is_favorite: =it.is_favorite
    position: =it.position
    views: =show("view-2", sort(row("view", it.views), "_created asc"))
    max_permission: =it.max_permission
    created: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")

  task:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =it.done_at
    due_date: =it.due_date
    reminders: =it.reminders
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: =it.assignees
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), sort(row("label", filled(it.labels, null)), "title nocase asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =it.related_tasks
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: =it.bucket_id
    buckets: =show("bucket", agree("order of buckets", sort(row("bucket", when(has(list(query["expand[]"], ","), "buckets"), it.buckets)), "_created asc"), sort(row("bucket", when(has(list(query["expand[]"], ","), "buckets"), it.buckets)), "title nocase asc"), row("bucket", when(has(list(query["expand[]"], ","), "buckets"), it.buckets))))
    comments: =show("comment-2", sort(row("comment", when(has(list(query["expand[]"], ","), "comments"), filled(it.comments, absent))), "_created asc"))
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-2:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =it.done_at
    due_date: =it.due_date
    reminders: =it.reminders
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: =it.assignees
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), sort(row("label", filled(it.labels, null)), "title nocase asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =it.related_tasks
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: =it.bucket_id
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-3:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =it.done_at
    due_date: =it.due_date
    reminders: =it.reminders
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: =it.assignees
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), sort(row("label", filled(it.labels, null)), "title nocase asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =it.related_tasks
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: =it.bucket_id
    comment_count: =it.comment_count
    position: =it.position
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-4:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =it.done_at
    due_date: =it.due_date
    reminders: =it.reminders
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: =it.assignees
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), sort(row("label", filled(it.labels, null)), "title nocase asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =it.related_tasks
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: =it.bucket_id
    comment_count: =when(has(list(query["expand[]"], ","), "comment_count"), it.comment_count)
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-5:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =when(blank(body.done), it.done_at, filled(before.done_at, now("YYYY-MM-DDThh:mm:ss.fffffffffZ")))
    due_date: =it.due_date
    reminders: =it.reminders
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: =filled(it.assignees, [])
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), sort(row("label", filled(it.labels, null)), "title nocase asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =it.related_tasks
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: =it.bucket_id
    buckets: =show("bucket", row("bucket", each(body.buckets, it.id)))
    comments: =show("comment-3", row("comment", filled(each(body.comments, it.id), absent)))
    position: =body.position
    reactions: =filled(before.reactions, body.reactions)
    created_by: =show("user-2", row("user", it.created_by))

  task-6:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =it.done_at
    due_date: =it.due_date
    reminders: =it.reminders
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: =filled(it.assignees, [])
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), sort(row("label", filled(it.labels, null)), "title nocase asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =filled(it.related_tasks, null)
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    bucket_id: =it.bucket_id
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  user:
    id: =it.id
    name: =it.name
    username: =it.username
    email: =it.email
    created: =it.created
    updated: =it.updated

  user-2:
    id: =it.id
    name: =it.name
    username: =it.username
    created: =it.created
    updated: =it.updated

  user-3:
    id: =it.id
    name: =it.name
    username: =it.username
    created: =it.created
    updated: =it.updated
    settings:
      name: =it["settings.name"]
      email_reminders_enabled: =it["settings.email_reminders_enabled"]
      discoverable_by_name: =it["settings.discoverable_by_name"]
      discoverable_by_email: =it["settings.discoverable_by_email"]
      overdue_tasks_reminders_enabled: =it["settings.overdue_tasks_reminders_enabled"]
      overdue_tasks_reminders_time: =it["settings.overdue_tasks_reminders_time"]
      default_project_id: =it["settings.default_project_id"]
      week_start: =it["settings.week_start"]
      language: =it["settings.language"]
      timezone: =it["settings.timezone"]
      frontend_settings: =it["settings.frontend_settings"]
      extra_settings_links: =it["settings.extra_settings_links"]
    deletion_scheduled_at: =it.deletion_scheduled_at
    is_local_user: =it.is_local_user
    auth_provider: =it.auth_provider
    is_admin: =it.is_admin

  user-4:
    id: =it.id
    name: =it.name
    username: =it.username
    created: =text(pad(it.id, "####"), "-01-01T00:00:00Z")
    updated: =text(pad(it.id, "####"), "-01-01T00:00:00Z")

  view:
    id: =it.id
    title: =it.title
    project_id: =it.project_id
    view_kind: =it.view_kind
    filter: =it.filter
    position: =it.position
    bucket_configuration_mode: =it.bucket_configuration_mode
    bucket_configuration: =it.bucket_configuration
    default_bucket_id: =it.default_bucket_id
    done_bucket_id: =it.done_bucket_id
    updated: =it.updated
    created: =it.created

  view-2:
    id: =it.id
    title: =it.title
    project_id: =it.project_id
    view_kind: =it.view_kind
    filter: =it.filter
    position: =it.position
    bucket_configuration_mode: =it.bucket_configuration_mode
    bucket_configuration: =it.bucket_configuration
    default_bucket_id: =it.default_bucket_id
    done_bucket_id: =it.done_bucket_id
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    created: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")

routes:
  GET /api/v1/avatar/demo:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence:
      - 'ui.har entry 3: GET /api/v1/avatar/demo?size=40'
      - 'ui.har entry 4: GET /api/v1/avatar/demo?size=40'
      - 'ui.har entry 18: GET /api/v1/avatar/demo?size=20'
    example: {path: /api/v1/avatar/demo, query: {size: '40'}}

  GET /api/v1/info:
    verdict: served
    evidence: ['recording.har entry 0: GET /api/v1/info', 'ui.har entry 0: GET /api/v1/info']
    example: {path: /api/v1/info}

  GET /api/v1/labels:
    verdict: served
    action: list
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    accepts: {query/page: {format: positive}}
    let:
      found: =rows("label")
      total: =count(found)
      size: =page_size(found, 50)
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
        x-request-id: lursSyCJCCEBOPcKMlgatMEAyWGEDhMW
      body: =show("label", page)
    evidence:
      - 'recording.har entry 3: GET /api/v1/labels'
      - 'recording.har entry 106: GET /api/v1/labels'
      - 'ui.har entry 5: GET /api/v1/labels?page=1'
    example: {path: /api/v1/labels}

  PUT /api/v1/labels:
    verdict: served
    action: create
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    checks:
      - when: =is_a(body, "object") and not sent(body.title)
        reason: missing-member
        detail: '`body/title` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body: {code: 4001, message: You must provide at least a task title.}
    accepts:
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/hex_color: {types: [string], field: hex_color}
      body/description: {types: [string], field: description}
    effects:
      - action: create
        type: label
        name: this
        set:
          id: =next("label.id")
          created_by: 1
          hex_color: =default(body.hex_color, "")
          title: =body.title
          description: =default(body.description, "")
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: TIDUCKTSnvCdQQSIRJfPfeVnlMfLXGMn}
      body: =show("label-2", this)
    evidence:
      - 'recording.har entry 53: PUT /api/v1/labels'
      - 'recording.har entry 104: PUT /api/v1/labels'
      - 'recording.har entry 154: PUT /api/v1/labels'
    example:
      path: /api/v1/labels
      body: {title: summit-velvet, hex_color: '670f03', description: Garden pantry marble pepper.}

  DELETE /api/v1/labels/{label}:
    verdict: served
    action: delete
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {label: '=row("label", path.label)', this: =label}
    checks:
      - when: =not label
        reason: unknown-reference
        detail: The label that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This label does not exist}
    accepts: {path/label: {format: whole}}
    effects: [{action: delete, type: label, target: =this}]
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: QMHjuAmqjDjNHsypJSNajPeYXOuvXqad}
      body: {message: Successfully deleted.}
    evidence:
      - 'recording.har entry 85: DELETE /api/v1/labels/1'
      - 'recording.har entry 135: DELETE /api/v1/labels/2'
      - 'recording.har entry 185: DELETE /api/v1/labels/3'
    example: {path: /api/v1/labels/1}

  GET /api/v1/labels/{label}:
    verdict: served
    action: read
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {label: '=row("label", path.label)'}
    checks:
      - when: =not label
        reason: unknown-reference
        detail: The label that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This label does not exist}
    accepts: {path/label: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-max-permission: '2'
        x-request-id: KYMxlxVvsxEPPUoDttxpZKeaYpsQYnaf
      body: =show("label", label)
    evidence:
      - 'recording.har entry 4: GET /api/v1/labels/1'
      - 'recording.har entry 54: GET /api/v1/labels/5'
      - 'recording.har entry 160: GET /api/v1/labels/3'
    example: {path: /api/v1/labels/1}

  POST /api/v1/labels/{label}:
    verdict: served
    action: update
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {label: '=row("label", path.label)', this: =label}
    checks:
      - when: =not label
        reason: unknown-reference
        detail: The label that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This label does not exist}
    accepts:
      path/label: {format: whole}
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/hex_color: {types: [string], required: true, field: hex_color}
    effects:
      - action: update
        type: label
        name: this
        target: =this
        set: {hex_color: =body.hex_color, title: =body.title, updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: NrVKqTxDIzsDFYQiMiqWWGprbomdHwQS}
      body: =show("label", this)
    evidence:
      - 'recording.har entry 58: POST /api/v1/labels/3'
      - 'recording.har entry 109: POST /api/v1/labels/2'
      - 'recording.har entry 159: POST /api/v1/labels/3'
    example: {path: /api/v1/labels/3, body: {title: signal-saffron, hex_color: '4c15fc'}}

  POST /api/v1/login:
    verdict: served
    action: act
    request_type: application/json
    accepts:
      body: {types: [object], required: true}
      body/username: {types: [string], required: true}
      body/password: {types: [string], required: true}
      body/long_token: {types: [boolean]}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        set-cookie:
          - vikunja_refresh_token=phhyoio-rtqywghnzt; Path=/api/v1/user/token/refresh; Max-Age=259200; HttpOnly; SameSite=Lax
        x-ratelimit-limit: '100000'
        x-ratelimit-remaining: '99935'
        x-ratelimit-reset: '1798190320'
        x-request-id: lXeqbWSRNQeRpPkFzTNhYJeOIVBNQNCV
      body:
        token: =jwt("eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJleHAiOjE3OTgxOTA5MTEsImlkIjoxLCJpc19hZG1pbiI6ZmFsc2UsImp0aSI6IjA4OGI4ZDUzLTZjN2UtNGMxNS1iNzQ5LTQwMDlhM2I0YzM5OSIsInNpZCI6ImY5MWYyOWExLWRhMmYtNGZmMS04MjNmLTZmOGYwOWYxOWMwYyIsInR5cGUiOjEsInVzZXJuYW1lIjoiZGVtbyJ9.AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", 600)
    evidence: ['ui.har entry 1: POST /api/v1/login']
    example: {path: /api/v1/login, body: {username: demo, password: myo9gin7rjl5q, long_token: false}}

  GET /api/v1/notifications:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence: ['ui.har entry 7: GET /api/v1/notifications?page=1']
    example: {path: /api/v1/notifications, query: {page: '1'}}

  GET /api/v1/projects:
    verdict: served
    action: list
    entity: project
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    accepts:
      query/is_archived: {values: ['true']}
      query/expand: {values: [permissions]}
      query/page: {format: positive}
    let:
      found: =rows("project")
      total: =count(found)
      size: =page_size(found, 50)
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
        x-request-id: NiUtCPENlzAIRggUboghOqYrWzPiFqOh
      body: '=plus(show("project-2", page), [{"id": -2, "title": "My Open Tasks", "description": "", "identifier": "", "hex_color": "", "parent_project_id": 0, "owner": {"id": 1, "name": "", "username": "demo", "created": "0001-01-01T00:00:00Z", "updated": "0001-01-01T00:00:00Z"}, "is_archived": false, "background_information": null, "background_blur_hash": "", "is_favorite": false, "position": 0, "views": [{"id": 5, "title": "List", "project_id": -2, "view_kind": "list", "filter": null, "position": 100, "bucket_configuration_mode": "none", "bucket_configuration": null, "default_bucket_id": 0, "done_bucket_id": 0, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}, {"id": 6, "title": "Gantt", "project_id": -2, "view_kind": "gantt", "filter": null, "position": 200, "bucket_configuration_mode": "none", "bucket_configuration": null, "default_bucket_id": 0, "done_bucket_id": 0, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}, {"id": 7, "title": "Table", "project_id": -2, "view_kind": "table", "filter": null, "position": 300, "bucket_configuration_mode": "none", "bucket_configuration": null, "default_bucket_id": 0, "done_bucket_id": 0, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}, {"id": 8, "title": "Kanban", "project_id": -2, "view_kind": "kanban", "filter": null, "position": 400, "bucket_configuration_mode": "manual", "bucket_configuration": null, "default_bucket_id": 4, "done_bucket_id": 6, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}], "max_permission": when(has(list(query.expand, ","), "permissions"), 2, null), "created": "2026-12-25T08:36:06Z", "updated": "2026-12-25T08:36:06Z"}])'
    evidence:
      - 'recording.har entry 8: GET /api/v1/projects'
      - 'recording.har entry 120: GET /api/v1/projects'
      - 'ui.har entry 6: GET /api/v1/projects?is_archived=true&expand=permissions&page=1'
    example: {path: /api/v1/projects}

  PUT /api/v1/projects:
    verdict: served
    action: create
    entity: project
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    checks:
      - when: =is_a(body, "object") and not sent(body.title)
        reason: missing-member
        detail: '`body/title` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body: {code: 4001, message: You must provide at least a task title.}
    accepts:
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/description: {types: [string], field: description}
      body/hex_color: {types: [string], field: hex_color}
    effects:
      - action: create
        type: project
        name: this
        set:
          id: =next("project.id")
          owner: 1
          hex_color: =default(body.hex_color, "")
          title: =body.title
          description: =default(body.description, "")
          identifier: ''
          background_information: null
          background_blur_hash: ''
          parent_project_id: 0
          max_permission: 0
          is_archived: false
          is_favorite: false
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          max_permission@2: =unread("project.max_permission@2", "PUT /api/v1/projects", 2)
      - action: create
        type: view
        set:
          id: =next("view.id")
          project_id: =this.id
          bucket_configuration: null
          default_bucket_id: 0
          done_bucket_id: 0
          position: =next("view.position", new.project_id, 100, 100)
          title: List
          bucket_configuration_mode: none
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          filter: {s: '', sort_by: null, order_by: null, filter: done = false, filter_include_nulls: false}
      - action: create
        type: view
        set:
          id: =next("view.id")
          project_id: =this.id
          filter: null
          bucket_configuration: null
          default_bucket_id: 0
          done_bucket_id: 0
          position: =next("view.position", new.project_id, 100, 100)
          bucket_configuration_mode: none
          title: Gantt
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          created: =now("YYYY-MM-DDThh:mm:ssZ")
      - action: create
        type: view
        set:
          id: =next("view.id")
          project_id: =this.id
          filter: null
          bucket_configuration: null
          default_bucket_id: 0
          done_bucket_id: 0
          position: =next("view.position", new.project_id, 100, 100)
          bucket_configuration_mode: none
          title: Table
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          created: =now("YYYY-MM-DDThh:mm:ssZ")
      - action: create
        type: view
        set:
          id: =next("view.id")
          project_id: =this.id
          filter: null
          bucket_configuration: null
          default_bucket_id: =next("view.default_bucket_id", null, 3)
          done_bucket_id: =next("view.done_bucket_id", null, 3)
          position: =next("view.position", new.project_id, 100, 100)
          title: Kanban
          bucket_configuration_mode: manual
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          created: =now("YYYY-MM-DDThh:mm:ssZ")
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: TPsprGZrXMTqIDGGLdrevzlkjbOUSSIO}
      body: =show("project-3", this)
    evidence:
      - 'recording.har entry 66: PUT /api/v1/projects'
      - 'recording.har entry 117: PUT /api/v1/projects'
      - 'recording.har entry 167: PUT /api/v1/projects'
    example:
      path: /api/v1/projects
      body:
        title: Review winter 2031
        description: Garden signal velvet parcel meadow saffron timber summit.
        hex_color: '6cf34f'

  GET /api/v1/projects/{project}:
    verdict: served
    action: read
    entity: project
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {project: '=row("project", path.project)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This project does not exist}
    accepts: {path/project: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-max-permission: '2'
        x-request-id: IntjcERtZDOUEZhxtHGBeMoLwCzZkgUT
      body: =show("project", project)
    evidence:
      - 'recording.har entry 9: GET /api/v1/projects/1'
      - 'recording.har entry 168: GET /api/v1/projects/6'
      - 'ui.har entry 52: GET /api/v1/projects/2'
    example: {path: /api/v1/projects/1}

  POST /api/v1/projects/{project}:
    verdict: served
    action: update
    entity: project
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {project: '=row("project", path.project)', this: =project}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This project does not exist}
    accepts:
      path/project: {format: whole}
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/description: {types: [string], required: true, field: description}
      body/identifier: {same: =this.identifier, field: identifier}
      body/position: {same: =this.position}
    effects:
      - action: update
        type: project
        name: this
        target: =this
        set:
          title: =body.title
          description: =body.description
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          hex_color: =agree("hex_color", old.hex_color, "")
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: EVgIFHRYJyluMFbvPqwXNWEGBPTeObya}
      body: =show("project", this)
    evidence:
      - 'recording.har entry 75: POST /api/v1/projects/2'
      - 'recording.har entry 125: POST /api/v1/projects/3'
      - 'recording.har entry 175: POST /api/v1/projects/2'
    example:
      path: /api/v1/projects/2
      body:
        title: Onboarding quarterly v2
        description: Velvet kitchen onboarding garden travel.
        identifier: WEB
        position: 131072

  GET /api/v1/projects/{project}/tasks:
    verdict: served
    action: list
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {project: '=row("project", path.project)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This project does not exist}
    accepts: {path/project: {format: whole}, query/filter: {}}
    let:
      found: =where(related("task", "project_id", project.id), empty(query.filter) or matches(it, query.filter, ["* ="]))
      total: =count(found)
      size: =page_size(found, 50)
      skip: 0
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =ceil(total / size)
        x-request-id: oiVldzXgQrkzEksneunYrZhPAlrEvwYh
      body: =show("task-2", page)
    evidence:
      - 'recording.har entry 10: GET /api/v1/projects/1/tasks'
      - 'recording.har entry 93: GET /api/v1/projects/3/tasks'
      - 'recording.har entry 184: GET /api/v1/projects/2/tasks'
    example: {path: /api/v1/projects/1/tasks}

  PUT /api/v1/projects/{project}/tasks:
    verdict: served
    action: create
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {project: '=row("project", path.project)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This project does not exist}
      - when: =not sent(body.title)
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: tlZUKtrDUGextoqDotRjMUUrhPKlxvib
          body: {code: 4001, message: You must provide at least a task title.}
      - when: =is_a(body, "object") and not sent(body.title)
        reason: missing-member
        detail: '`body/title` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body: {code: 4001, message: You must provide at least a task title.}
    accepts:
      path/project: {format: whole}
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/description: {types: [string], field: description}
      body/priority: {types: [integer], field: priority}
      body/due_date: {types: [string], format: date-time, field: due_date}
    effects:
      - action: create
        type: task
        name: this
        set:
          id: =next("task.id")
          project_id: =project.id
          created_by: 1
          priority: =default(body.priority, 0)
          labels: []
          done: false
          is_favorite: false
          title: =body.title
          due_date: =default(body.due_date, "0001-01-01T00:00:00Z")
          description: =default(body.description, "")
          reminders: null
          assignees: null
          hex_color: ''
          attachments: null
          reactions: null
          repeat_after: 0
          repeat_mode: 0
          percent_done: 0
          index: =when(has(["1"], new.project_id), unknown("task.index", next("task.index", new.project_id)), next("task.index", new.project_id))
          cover_image_attachment_id: 0
          bucket_id: 0
          related_tasks: {}
          done_at: '0001-01-01T00:00:00Z'
          start_date: '0001-01-01T00:00:00Z'
          end_date: '0001-01-01T00:00:00Z'
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          position: =min(each(seen(related("task", "project_id", new.project_id)), known(it.position))) / 2
          buckets: =unread("task.buckets", "PUT /api/v1/projects/{project}/tasks", [])
      - {action: update, type: project, target: =project, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: axudDUGCaexjADSxqqJBuoEUwwHmalJR}
      body: =show("task-6", this)
    evidence:
      - 'recording.har entry 43: PUT /api/v1/projects/2/tasks'
      - 'recording.har entry 94: PUT /api/v1/projects/3/tasks'
      - 'recording.har entry 171: PUT /api/v1/projects/6/tasks'
    example:
      path: /api/v1/projects/2/tasks
      body:
        title: Studio engine
        description: Kitchen rollout ledger winter marble parcel.
        priority: 5
        due_date: '2032-02-14T12:00:00Z'

  GET /api/v1/projects/{project}/views/{view}/buckets:
    verdict: served
    action: list
    entity: bucket
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find:
      project: =row("project", path.project)
      view: =one(where(list(row("view", path.view)), has(it.project_id, project.id)))
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This project does not exist}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This view does not exist}
    accepts: {path/project: {format: whole}, path/view: {format: whole}, query/page: {format: positive}}
    let:
      found: =seen(related("bucket", "project_view_id", view.id))
      gap: '=unseen("bucket", "project_view_id", view.id, signature("page"), {"2/12?": [0, null], "3/16?": [0, null]})'
      total: =count(found) + gap[0]
      size: =page_size(found, 50)
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
        x-request-id: bSKpaJLeFTDnjoNWnaDMMzyncvTxQCFE
      body: =show("bucket-2", page)
    evidence:
      - 'ui.har entry 14: GET /api/v1/projects/2/views/12/buckets?page=1'
      - 'ui.har entry 28: GET /api/v1/projects/3/views/16/buckets?page=1'
      - 'ui.har entry 49: GET /api/v1/projects/2/views/12/buckets?page=1'
    example: {path: /api/v1/projects/2/views/12/buckets, query: {page: '1'}}

  GET /api/v1/projects/{project}/views/{view}/tasks:
    verdict: served
    action: list
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find:
      project: =row("project", path.project)
      view: =one(where(list(row("view", path.view)), has(it.project_id, project.id)))
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This project does not exist}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This view does not exist}
    accepts:
      path/project: {format: whole}
      path/view: {format: whole}
      query/sort_by[]: {required: true}
      query/order_by[]: {required: true}
      query/filter: {values: ['']}
      query/filter_include_nulls: {required: true, values: ['false']}
      query/filter_timezone: {required: true, values: [GMT]}
      query/s: {values: ['']}
      query/expand[]: {required: true, values: [[subtasks, comment_count, is_unread]]}
      query/page: {format: positive}
    let:
      found: '=sort(where(related("task", "project_id", project.id), matches(it, view.filter.filter)), ordering(query["sort_by[]"], query["order_by[]"], {"position": "position", "id": "id", "title": "title nocase", "done": "done", "repeat_after": "repeat_after", "repeat_mode": "repeat_mode", "priority": "priority", "percent_done": "percent_done", "index": "index", "cover_image_attachment_id": "cover_image_attachment_id", "is_favorite": "is_favorite", "created": "created", "updated": "updated", "bucket_id": "bucket_id"}))'
      total: =count(found)
      size: =page_size(found, 50)
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
        x-request-id: hKyUDOYHLmkKdlrcItJvHMoWHFsWCdgo
      body: =show("task-3", page)
    evidence:
      - 'ui.har entry 11: GET /api/v1/projects/2/views/9/tasks?sort_by[]=position&order_by[]=asc&filter=&filter_include_nulls=false&filter_timezone=GM'
      - 'ui.har entry 32: GET /api/v1/projects/3/views/13/tasks?sort_by[]=position&order_by[]=asc&filter=&filter_include_nulls=false&filter_timezone=G'
      - 'ui.har entry 53: GET /api/v1/projects/2/views/9/tasks?sort_by[]=position&order_by[]=asc&filter=&filter_include_nulls=false&filter_timezone=GM'
    example:
      path: /api/v1/projects/2/views/9/tasks
      query:
        sort_by[]: [position]
        order_by[]: [asc]
        filter: ''
        filter_include_nulls: 'false'
        filter_timezone: GMT
        s: ''
        expand[]: [subtasks, comment_count, is_unread]
        page: '1'

  GET /api/v1/tasks:
    verdict: served
    action: list
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    accepts:
      query/per_page: {format: positive}
      query/page: {format: positive}
      query/s: {}
      query/sort_by[]: {}
      query/order_by[]: {}
      query/filter: {}
      query/filter_include_nulls: {values: ['false']}
      query/expand[]: {values: [[comment_count, is_unread]]}
      query/filter_timezone: {values: [GMT]}
    let:
      found: '=sort(where(rows("task"), (empty(query.s) or agree("search", search(query.s, it.title, it.description), search(query.s, it.title, it.description, it.identifier))) and (empty(query.filter) or matches(it, query.filter, ["* ="]))), when(not empty(query["sort_by[]"]) or sent(query["order_by[]"]), ordering(query["sort_by[]"], query["order_by[]"], {"due_date": "due_date empty-high", "id": "id", "title": "title nocase", "done": "done", "repeat_after": "repeat_after", "repeat_mode": "repeat_mode", "priority": "priority", "percent_done": "percent_done", "index": "index", "cover_image_attachment_id": "cover_image_attachment_id", "is_favorite": "is_favorite", "created": "created", "updated": "updated", "bucket_id": "bucket_id", "position": "position"}), ["_created asc"]))'
      total: =count(found)
      size: =default(number(query.per_page), page_size(found, 50))
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
        x-request-id: cYGWnuLCpUIPklvoqgtZwcnlYUkneibM
      body: =show("task-4", page)
    evidence:
      - 'recording.har entry 39: GET /api/v1/tasks'
      - 'recording.har entry 130: GET /api/v1/tasks'
      - 'ui.har entry 8: GET /api/v1/tasks?sort_by[]=due_date&sort_by[]=id&order_by[]=asc&order_by[]=desc&filter=done+%3D+false&filter_include_nulls='
    example: {path: /api/v1/tasks}

  DELETE /api/v1/tasks/{task}:
    verdict: served
    action: delete
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {task: '=row("task", path.task)', this: =task}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This task does not exist}
    accepts: {path/task: {format: whole}}
    effects:
      - action: update
        type: project
        target: =row("project", this.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - {action: delete, type: task, target: =this}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: KJkRclAKoOKNOnqKhTZkDkOLGLdaFarL}
      body: {message: Successfully deleted.}
    evidence:
      - 'recording.har entry 82: DELETE /api/v1/tasks/16'
      - 'recording.har entry 182: DELETE /api/v1/tasks/28'
      - 'ui.har entry 51: DELETE /api/v1/tasks/17'
    example: {path: /api/v1/tasks/16}

  GET /api/v1/tasks/{task}:
    verdict: served
    action: read
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {task: '=row("task", path.task)'}
    checks:
      - when: =not task
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This task does not exist}
    accepts: {path/task: {format: whole}, 'query/expand[]': {values: [[reactions, comments, is_unread, buckets]]}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-max-permission: '2'
        x-request-id: OIlLBpHRtxwMxjQeHMTMhlnnwORnZOhn
      body: =show("task", task)
    evidence:
      - 'recording.har entry 13: GET /api/v1/tasks/1'
      - 'recording.har entry 97: GET /api/v1/tasks/3'
      - 'ui.har entry 48: GET /api/v1/tasks/17?expand[]=reactions&expand[]=comments&expand[]=is_unread&expand[]=buckets'
    example: {path: /api/v1/tasks/1}

  POST /api/v1/tasks/{task}:
    verdict: served
    action: update
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {task: '=row("task", path.task)', this: =task}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This task does not exist}
    accepts:
      path/task: {format: whole}
      body: {types: [object], required: true}
      body/id: {required: true, same: =task.id}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/description: {types: [string], required: true, field: description}
      body/done: {types: [boolean], required: true, field: done}
      body/done_at: {field: done_at}
      body/due_date: {types: ['null', string], format: date-time, required: true, field: due_date}
      body/reminders: {same: =this.reminders, field: reminders}
      body/project_id: {required: true, same: =this.project_id, field: project_id}
      body/repeat_after: {same: =this.repeat_after, field: repeat_after}
      body/repeat_mode: {same: =this.repeat_mode, field: repeat_mode}
      body/priority: {types: [integer], required: true, field: priority}
      body/start_date: {same: =this.start_date, field: start_date}
      body/end_date: {same: =this.end_date, field: end_date}
      body/assignees: {same: =this.assignees, field: assignees}
      body/labels:
        same: =show("label", agree("order of labels", sort(row("label", this.labels), "_created asc"), sort(row("label", this.labels), "title nocase asc"), row("label", this.labels)))
        field: labels
      body/hex_color: {same: =this.hex_color, field: hex_color}
      body/percent_done: {same: =this.percent_done, field: percent_done}
      body/identifier: {same: =this.identifier}
      body/index: {same: =this.index, field: index}
      body/related_tasks: {same: =this.related_tasks, field: related_tasks}
      body/attachments: {same: =this.attachments, field: attachments}
      body/cover_image_attachment_id: {same: =this.cover_image_attachment_id, field: cover_image_attachment_id}
      body/is_favorite: {same: =this.is_favorite, field: is_favorite}
      body/created: {field: created}
      body/updated: {field: updated}
      body/bucket_id: {same: =this.bucket_id, field: bucket_id}
      body/position: {types: [integer], required: true, field: position}
      body/reactions: {types: ['null', object], required: true, field: reactions}
      body/created_by: {same: '=show("user-2", row("user", this.created_by))', field: created_by}
      body/max_permission: {values: [2]}
      body/deleted_at: {values: [null]}
      body/repeat_from_current_date: {values: [false]}
      body/parent_task_id: {values: [0]}
      body/subscription: {values: [null]}
      body/comments: {types: [array]}
      body/comments/*: {types: [object]}
      body/comments/*/max_permission: {values: [null]}
      body/comments/*/id: {types: [integer], required: true, refers: comment}
      body/comments/*/task_id: {values: [0]}
      body/comments/*/comment: {required: true}
      body/comments/*/author: {types: [object], required: true}
      body/comments/*/author/max_permission: {values: [null]}
      body/comments/*/author/id: {required: true, values: [1]}
      body/comments/*/author/email: {values: ['']}
      body/comments/*/author/username: {required: true, values: [demo]}
      body/comments/*/author/name: {values: ['']}
      body/comments/*/author/exp: {values: [0]}
      body/comments/*/author/type: {values: [0]}
      body/comments/*/author/created: {field: created}
      body/comments/*/author/updated: {field: updated}
      body/comments/*/author/settings: {types: [object], required: true}
      body/comments/*/author/settings/max_permission: {values: [null]}
      body/comments/*/author/settings/name: {values: ['']}
      body/comments/*/author/settings/email_reminders_enabled: {required: true, values: [true]}
      body/comments/*/author/settings/discoverable_by_name: {values: [false]}
      body/comments/*/author/settings/discoverable_by_email: {values: [false]}
      body/comments/*/author/settings/overdue_tasks_reminders_enabled: {required: true, values: [true]}
      body/comments/*/author/settings/week_start: {values: [0]}
      body/comments/*/author/settings/timezone: {values: ['']}
      body/comments/*/author/settings/language: {required: true, values: [en]}
      body/comments/*/author/settings/frontend_settings: {types: [object], required: true}
      body/comments/*/author/settings/frontend_settings/play_sound_when_done: {required: true, values: [true]}
      body/comments/*/author/settings/frontend_settings/quick_add_magic_mode: {required: true, values: [vikunja]}
      body/comments/*/author/settings/frontend_settings/color_schema: {required: true, values: [auto]}
      body/comments/*/author/settings/frontend_settings/allow_icon_changes: {required: true, values: [true]}
      body/comments/*/author/settings/frontend_settings/filter_id_used_on_overview: {values: [null]}
      body/comments/*/author/settings/frontend_settings/default_view: {required: true, values: [first]}
      body/comments/*/author/settings/frontend_settings/minimum_priority: {required: true, values: [2]}
      body/comments/*/author/settings/frontend_settings/date_display: {required: true, values: [relative]}
      body/comments/*/author/settings/frontend_settings/time_format: {required: true, values: ['24h']}
      body/comments/*/author/settings/frontend_settings/default_task_relation_type: {required: true, values: [related]}
      body/comments/*/author/settings/frontend_settings/background_brightness: {values: [null]}
      body/comments/*/author/settings/frontend_settings/always_show_bucket_task_count: {values: [false]}
      body/comments/*/author/settings/frontend_settings/show_last_viewed: {required: true, values: [true]}
      body/comments/*/author/settings/frontend_settings/sidebar_width: {values: [null]}
      body/comments/*/author/settings/frontend_settings/comment_sort_order: {required: true, values: [asc]}
      body/comments/*/author/settings/frontend_settings/desktop_quick_entry_shortcut:
        required: true
        values: [CmdOrCtrl+Shift+A]
      body/comments/*/author/settings/frontend_settings/quick_add_default_reminders: {values: [[]]}
      body/comments/*/author/settings/extra_settings_links: {values: [{}]}
      body/comments/*/author/bot_owner_id: {values: [0]}
      body/comments/*/reactions: {same: =this.reactions, field: reactions}
      body/comments/*/created: {field: created}
      body/comments/*/updated: {field: updated}
      body/buckets: {types: [array], field: buckets}
      body/buckets/*: {types: [object]}
      body/buckets/*/id: {types: [integer], required: true, refers: bucket, field: buckets}
      body/buckets/*/title: {required: true, values: [To-Do], same: =this.title, field: title}
      body/buckets/*/project_view_id: {required: true, values: [12, 16]}
      body/buckets/*/limit: {values: [0]}
      body/buckets/*/count: {values: [0]}
      body/buckets/*/position: {required: true}
      body/buckets/*/created: {field: created}
      body/buckets/*/updated: {field: updated}
      body/buckets/*/created_by:
        values: [null]
        same: =show("user-2", row("user", this.created_by))
        field: created_by
      body/reminder_dates: {values: [null]}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set:
          priority: =body.priority
          done: =body.done
          due_date: =filled(body.due_date, "0001-01-01T00:00:00Z")
          title: =body.title
          description: =body.description
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          done_at: =when(new.done, filled(old.done_at, now("YYYY-MM-DDThh:mm:ssZ")), "0001-01-01T00:00:00Z")
      - action: update
        type: project
        target: =row("project", this.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ozSfpHLzYUZJsezLdoMftjtCzBMgMQui}
      body: =show("task-5", this)
    evidence:
      - 'recording.har entry 47: POST /api/v1/tasks/2'
      - 'recording.har entry 151: POST /api/v1/tasks/1'
      - 'ui.har entry 50: POST /api/v1/tasks/17'
    example:
      path: /api/v1/tasks/2
      body:
        id: 2
        title: Onboarding festival signal
        description: Ticket orchard onboarding winter kitchen summit lantern.
        done: true
        done_at: '2026-12-25T08:36:09Z'
        due_date: '2031-07-06T12:00:00Z'
        reminders: null
        project_id: 2
        repeat_after: 0
        repeat_mode: 0
        priority: 2
        start_date: '0001-01-01T00:00:00Z'
        end_date: '0001-01-01T00:00:00Z'
        assignees: null
        labels: null
        hex_color: ''
        percent_done: 0
        identifier: WEB-2
        index: 2
        related_tasks: {}
        attachments: null
        cover_image_attachment_id: 0
        is_favorite: false
        created: '2026-12-25T08:36:09Z'
        updated: '2026-12-25T08:36:09Z'
        bucket_id: 0
        position: 0
        reactions: null
        created_by: {id: 1, name: '', username: demo, created: '2026-12-25T08:36:06Z', updated: '2026-12-25T08:36:06Z'}

  GET /api/v1/tasks/{task}/comments:
    verdict: served
    action: list
    entity: comment
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {task: '=row("task", path.task)'}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This task does not exist}
    accepts: {path/task: {format: whole}}
    let:
      found: =related("comment", "task", task.id)
      total: =count(found)
      size: =page_size(found, 50)
      skip: 0
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =ceil(total / size)
        x-request-id: YWmpjKSQxWAmgYIwxrnDRnPsPVYvnUQV
      body: =show("comment-2", page)
    evidence:
      - 'recording.har entry 14: GET /api/v1/tasks/1/comments'
      - 'recording.har entry 28: GET /api/v1/tasks/9/comments'
      - 'recording.har entry 166: GET /api/v1/tasks/26/comments'
    example: {path: /api/v1/tasks/1/comments}

  PUT /api/v1/tasks/{task}/comments:
    verdict: served
    action: create
    entity: comment
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {task: '=row("task", path.task)'}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This task does not exist}
      - when: =is_a(body, "object") and not sent(body.comment)
        reason: missing-member
        detail: '`body/comment` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/json}
          body: {code: 4001, message: You must provide at least a task title.}
    accepts:
      path/task: {format: whole}
      body: {types: [object], required: true}
      body/comment: {types: [string], format: filled, required: true, field: comment}
      body/max_permission: {values: [null]}
      body/id: {values: [0], field: id}
      body/task_id: {types: [integer], refers: task}
      body/author: {types: [object], field: author}
      body/author/max_permission: {values: [null]}
      body/author/id: {values: [0], field: author}
      body/author/email: {values: ['']}
      body/author/username: {values: ['']}
      body/author/name: {values: ['']}
      body/author/exp: {values: [0]}
      body/author/type: {values: [0]}
      body/author/created: {values: [null], field: created}
      body/author/updated: {values: [null], field: updated}
      body/author/settings: {types: [object], required: true}
      body/author/settings/max_permission: {values: [null]}
      body/author/settings/name: {values: ['']}
      body/author/settings/email_reminders_enabled: {required: true, values: [true]}
      body/author/settings/discoverable_by_name: {values: [false]}
      body/author/settings/discoverable_by_email: {values: [false]}
      body/author/settings/overdue_tasks_reminders_enabled: {required: true, values: [true]}
      body/author/settings/week_start: {values: [0]}
      body/author/settings/timezone: {values: ['']}
      body/author/settings/language: {required: true, values: [en]}
      body/author/settings/frontend_settings: {types: [object], required: true}
      body/author/settings/frontend_settings/play_sound_when_done: {required: true, values: [true]}
      body/author/settings/frontend_settings/quick_add_magic_mode: {required: true, values: [vikunja]}
      body/author/settings/frontend_settings/color_schema: {required: true, values: [auto]}
      body/author/settings/frontend_settings/allow_icon_changes: {required: true, values: [true]}
      body/author/settings/frontend_settings/filter_id_used_on_overview: {values: [null]}
      body/author/settings/frontend_settings/default_view: {required: true, values: [first]}
      body/author/settings/frontend_settings/minimum_priority: {required: true, values: [2]}
      body/author/settings/frontend_settings/date_display: {required: true, values: [relative]}
      body/author/settings/frontend_settings/time_format: {required: true, values: ['24h']}
      body/author/settings/frontend_settings/default_task_relation_type: {required: true, values: [related]}
      body/author/settings/frontend_settings/background_brightness: {values: [null]}
      body/author/settings/frontend_settings/always_show_bucket_task_count: {values: [false]}
      body/author/settings/frontend_settings/show_last_viewed: {required: true, values: [true]}
      body/author/settings/frontend_settings/sidebar_width: {values: [null]}
      body/author/settings/frontend_settings/comment_sort_order: {required: true, values: [asc]}
      body/author/settings/frontend_settings/desktop_quick_entry_shortcut: {required: true, values: [CmdOrCtrl+Shift+A]}
      body/author/settings/frontend_settings/quick_add_default_reminders: {values: [[]]}
      body/author/settings/extra_settings_links: {values: [{}]}
      body/author/bot_owner_id: {values: [0]}
      body/reactions: {types: [object], field: reactions}
      body/created: {values: ['1970-01-01T00:00:00.000Z'], field: created}
      body/updated: {values: ['1970-01-01T00:00:00.000Z'], field: updated}
    effects:
      - action: create
        type: comment
        name: this
        set:
          id: =next("comment.id")
          author: 1
          task: =default(body.task_id, task.id)
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          comment: =body.comment
          reactions: null
      - {action: update, type: task, target: =task, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
      - action: update
        type: project
        target: =row("project", task.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: fTdDxPfcyMgEgDAnygywfBNmvfjgeLox}
      body: =show("comment-4", this)
    evidence:
      - 'recording.har entry 63: PUT /api/v1/tasks/3/comments'
      - 'recording.har entry 164: PUT /api/v1/tasks/26/comments'
      - 'ui.har entry 45: PUT /api/v1/tasks/17/comments'
    example: {path: /api/v1/tasks/3/comments, body: {comment: Winter marble engine ticket timber garden onboarding.}}

  GET /api/v1/tasks/{task}/comments/{comment}:
    verdict: served
    action: read
    entity: comment
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find:
      task: =row("task", path.task)
      comment: =one(where(list(row("comment", path.comment)), has(it.task, task.id)))
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This task does not exist}
      - when: =not comment
        reason: unknown-reference
        detail: The comment that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This comment does not exist}
    accepts: {path/task: {format: whole}, path/comment: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-max-permission: '2'
        x-request-id: wldHciFkbjKGYbPcTAhzUrReSshPMiab
      body: =show("comment", comment)
    evidence:
      - 'recording.har entry 35: GET /api/v1/tasks/1/comments/1'
      - 'recording.har entry 38: GET /api/v1/tasks/10/comments/4'
      - 'recording.har entry 165: GET /api/v1/tasks/26/comments/7'
    example: {path: /api/v1/tasks/1/comments/1}

  PUT /api/v1/tasks/{task}/labels:
    verdict: served
    action: act
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {task: '=row("task", path.task)', this: =task}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This task does not exist}
      - when: =has(this.labels, body.label_id)
        reason: unrecorded-error
        detail: No recording shows this call for entities that are already linked.
    accepts:
      path/task: {format: whole}
      body: {types: [object], required: true}
      body/label_id: {types: [integer], required: true, refers: label, field: labels}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set: {labels: '=plus(old.labels, body.label_id)', updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - action: update
        type: project
        target: =row("project", this.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - {action: doubt, type: task, target: =this, set: {position: =old.position, buckets: =old.buckets}}
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: uOfyyklWKuWuVbThwDoxemnLhcmYHAzA}
      body: {label_id: =body.label_id, created: '=now("YYYY-MM-DDThh:mm:ss.fffffffffZ")'}
    evidence:
      - 'recording.har entry 56: PUT /api/v1/tasks/4/labels'
      - 'recording.har entry 107: PUT /api/v1/tasks/18/labels'
      - 'recording.har entry 157: PUT /api/v1/tasks/25/labels'
    example: {path: /api/v1/tasks/4/labels, body: {label_id: 3}}

  DELETE /api/v1/tasks/{task}/labels/{label}:
    verdict: served
    action: act
    entity: label
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {task: '=row("task", path.task)', label: '=row("label", path.label)', this: =label}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This task does not exist}
      - when: =not label
        reason: unknown-reference
        detail: The label that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This label does not exist}
      - when: =not has(task.labels, label.id)
        reason: unrecorded-error
        detail: No recording shows this call for entities that are not linked.
    accepts: {path/task: {format: whole}, path/label: {format: whole}}
    effects:
      - {action: update, type: label, name: this, target: =this}
      - action: update
        type: task
        target: =task
        set: {labels: '=without(old.labels, label.id)', updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - action: update
        type: project
        target: =row("project", task.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: oJhRdYnAqrqWSvXPYHuubWaBiQgpfKrN}
      body: {message: Successfully deleted.}
    evidence:
      - 'recording.har entry 61: DELETE /api/v1/tasks/10/labels/2'
      - 'recording.har entry 112: DELETE /api/v1/tasks/4/labels/3'
      - 'recording.har entry 162: DELETE /api/v1/tasks/25/labels/4'
    example: {path: /api/v1/tasks/10/labels/2}

  GET /api/v1/user:
    verdict: served
    action: read
    entity: user
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: SvzaJanBjKBQRYLehhSgmPcCmAFUXJDD}
      body: =show("user-3", row("user", 1))
    evidence: ['recording.har entry 1: GET /api/v1/user', 'ui.har entry 2: GET /api/v1/user']
    example: {path: /api/v1/user}

  POST /api/v1/user/token/refresh:
    verdict: served
    action: act
    credentials: ['cookie:vikunja_refresh_token']
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        set-cookie:
          - vikunja_refresh_token=phhyoio-rtqywghnzt; Path=/api/v1/user/token/refresh; Max-Age=259200; HttpOnly; SameSite=Lax
        x-ratelimit-limit: '100000'
        x-ratelimit-remaining: '99934'
        x-ratelimit-reset: '1798190320'
        x-request-id: JhljceaDvLDJXbHToURYhXtyaqpSsXQL
      body:
        token: =jwt("eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJleHAiOjE3OTgxOTA5MTIsImlkIjoxLCJpc19hZG1pbiI6ZmFsc2UsImp0aSI6IjE2MTY1ZGVkLWMxMmItNDAwYy05ZTVjLTlmMTBkNGQ4OWEwZSIsInNpZCI6ImY5MWYyOWExLWRhMmYtNGZmMS04MjNmLTZmOGYwOWYxOWMwYyIsInR5cGUiOjEsInVzZXJuYW1lIjoiZGVtbyJ9.AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", 600)
    evidence: ['ui.har entry 9: POST /api/v1/user/token/refresh']
    example: {path: /api/v1/user/token/refresh}

  GET /api/v2/projects/{project}/tasks:
    verdict: served
    action: list
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {project: '=row("project", path.project)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/problem+json
            link: </api/v2/schemas/VikunjaErrorModel.json>; rel="describedBy"
            x-request-id: lwiVdrcWGvGTGQuZcaEAeuFnrlpyKQHl
          body:
            $schema: http://127.0.0.1:3456/api/v2/schemas/VikunjaErrorModel.json
            title: Not Found
            status: 404
            detail: This project does not exist.
            code: 3001
    accepts: {path/project: {format: whole}, query/per_page: {format: positive}, query/page: {format: positive}}
    let:
      found: =related("task", "project_id", project.id)
      total: =count(found)
      size: =default(number(query.per_page), 50)
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        link: </api/v2/schemas/PaginatedTask.json>; rel="describedBy"
        x-request-id: iaPsOHnqmcaxuqcxwmlibvBwDvpThEZQ
      body:
        $schema: http://127.0.0.1:3456/api/v2/schemas/PaginatedTask.json
        items: =show("task-2", page)
        total: =total
        page: =number
        per_page: =size
        total_pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
    evidence:
      - 'recording.har entry 45: GET /api/v2/projects/2/tasks'
      - 'recording.har entry 96: GET /api/v2/projects/3/tasks'
      - 'recording.har entry 179: GET /api/v2/projects/2/tasks?per_page=2&page=2'
    example: {path: /api/v2/projects/2/tasks}

  POST /api/v2/projects/{project}/tasks/bulk:
    verdict: served
    action: create
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {project: '=row("project", path.project)'}
    checks:
      - when: =not project
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/problem+json
            link: </api/v2/schemas/VikunjaErrorModel.json>; rel="describedBy"
            x-request-id: lwiVdrcWGvGTGQuZcaEAeuFnrlpyKQHl
          body:
            $schema: http://127.0.0.1:3456/api/v2/schemas/VikunjaErrorModel.json
            title: Not Found
            status: 404
            detail: This project does not exist.
            code: 3001
      - when: =is_a(body.tasks, "array") and count(body.tasks) == 0
        reason: fixed-value
        detail: No recorded call sends an empty array.
    accepts:
      path/project: {format: whole}
      body: {types: [object], required: true}
      body/tasks: {types: [array], required: true}
      body/tasks/*: {types: [object]}
      body/tasks/*/title: {types: [string], format: filled, required: true, field: title}
      body/tasks/*/description: {types: [string], field: description}
      body/tasks/*/priority: {types: [integer], field: priority}
      body/tasks/*/due_date: {types: ['null', string], format: date-time, field: due_date}
      body/tasks/*/done: {values: [false], field: done}
      body/tasks/*/start_date: {values: [null], field: start_date}
      body/tasks/*/end_date: {values: [null], field: end_date}
      body/tasks/*/hex_color: {values: [''], field: hex_color}
      body/tasks/*/percent_done: {values: [0], field: percent_done}
      body/tasks/*/repeat_after: {values: [0], field: repeat_after}
      body/tasks/*/repeat_mode: {values: [0], field: repeat_mode}
      body/tasks/*/is_favorite: {types: [boolean], field: is_favorite}
      body/tasks/*/bucket_id: {values: [0], field: bucket_id}
      body/tasks/*/assignees: {values: [[]], field: assignees}
      body/tasks/*/reminders: {values: [[]], field: reminders}
    effects:
      - action: create
        type: task
        name: this
        each: =body.tasks
        set:
          id: =next("task.id")
          project_id: =project.id
          created_by: 1
          priority: =default(item.priority, 0)
          labels: []
          buckets: '=lookup(project.id, {"2": [7], "3": [10]})'
          done: false
          is_favorite: =default(item.is_favorite, false)
          due_date: =filled(item.due_date, "0001-01-01T00:00:00Z")
          title: =item.title
          description: =default(item.description, "")
          reminders: null
          assignees: null
          hex_color: ''
          attachments: null
          reactions: null
          repeat_after: 0
          repeat_mode: 0
          percent_done: 0
          index: =when(has(["1"], new.project_id), unknown("task.index", next("task.index", new.project_id)), next("task.index", new.project_id))
          cover_image_attachment_id: 0
          bucket_id: 0
          related_tasks: {}
          position: =min(each(seen(related("task", "project_id", new.project_id)), known(it.position))) / 2
          done_at: '0001-01-01T00:00:00Z'
          start_date: '0001-01-01T00:00:00Z'
          end_date: '0001-01-01T00:00:00Z'
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
      - {action: update, type: project, target: =project, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: pqLzMAdtWHqKhxLFHWlJesNdNYdvmonM}
      body: {tasks: '=show("task-6", this)'}
    evidence:
      - 'recording.har entry 40: POST /api/v2/projects/2/tasks/bulk'
      - 'recording.har entry 141: POST /api/v2/projects/2/tasks/bulk'
      - 'ui.har entry 41: POST /api/v2/projects/2/tasks/bulk'
    example:
      path: /api/v2/projects/2/tasks/bulk
      body:
        tasks:
          - title: Bridge saffron copper
            description: Parcel meadow pepper island summit velvet winter.
            priority: 2
            due_date: '2033-04-25T12:00:00Z'
scheme: bearer
conventions: true

guessed_routes:
  PATCH /api/v1/tasks/{task}/comments/{comment}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/tasks/{task}/comments/{comment}.
      record: Record PATCH /api/v1/tasks/{task}/comments/{comment}.
    action: update
    entity: comment
    find: {task: '=row("task", path.task)', this: '=row("comment", path.comment)'}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This task does not exist}
      - when: =not this
        reason: unknown-reference
        detail: The comment that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This comment does not exist}
    effects:
      - {action: update, type: comment, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("comment", this)'}

  PUT /api/v1/tasks/{task}/comments/{comment}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/tasks/{task}/comments/{comment}.
      record: Record PUT /api/v1/tasks/{task}/comments/{comment}.
    action: update
    entity: comment
    find: {task: '=row("task", path.task)', this: '=row("comment", path.comment)'}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This task does not exist}
      - when: =not this
        reason: unknown-reference
        detail: The comment that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This comment does not exist}
    effects:
      - {action: update, type: comment, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("comment", this)'}

  DELETE /api/v1/tasks/{task}/comments/{comment}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/tasks/{task}/comments/{comment}.
      record: Record DELETE /api/v1/tasks/{task}/comments/{comment}.
    action: delete
    entity: comment
    find: {task: '=row("task", path.task)', this: '=row("comment", path.comment)'}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This task does not exist}
      - when: =not this
        reason: unknown-reference
        detail: The comment that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This comment does not exist}
    effects: [{action: delete, type: comment, target: =this}]
    answer: {status: 204}

  PATCH /api/v1/labels/{label}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/labels/{label}.
      record: Record PATCH /api/v1/labels/{label}.
    action: update
    entity: label
    find: {this: '=row("label", path.label)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The label that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This label does not exist}
    effects: [{action: update, type: label, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("label", this)'}

  PUT /api/v1/labels/{label}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/labels/{label}.
      record: Record PUT /api/v1/labels/{label}.
    action: update
    entity: label
    find: {this: '=row("label", path.label)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The label that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This label does not exist}
    effects: [{action: update, type: label, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("label", this)'}

  PATCH /api/v1/projects/{project}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/projects/{project}.
      record: Record PATCH /api/v1/projects/{project}.
    action: update
    entity: project
    find: {this: '=row("project", path.project)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The project that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This project does not exist}
    effects:
      - {action: update, type: project, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("project", this)'}

  PUT /api/v1/projects/{project}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/projects/{project}.
      record: Record PUT /api/v1/projects/{project}.
    action: update
    entity: project
    find: {this: '=row("project", path.project)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The project that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This project does not exist}
    effects:
      - {action: update, type: project, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("project", this)'}

  DELETE /api/v1/projects/{project}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/projects/{project}.
      record: Record DELETE /api/v1/projects/{project}.
    action: delete
    entity: project
    find: {this: '=row("project", path.project)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The project that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This project does not exist}
    effects: [{action: delete, type: project, target: =this}]
    answer: {status: 204}

  PATCH /api/v1/tasks/{task}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/tasks/{task}.
      record: Record PATCH /api/v1/tasks/{task}.
    action: update
    entity: task
    find: {this: '=row("task", path.task)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The task that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This task does not exist}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set: {done_at: '=now("YYYY-MM-DDThh:mm:ssZ")', updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("task", this)'}

  PUT /api/v1/tasks/{task}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/tasks/{task}.
      record: Record PUT /api/v1/tasks/{task}.
    action: update
    entity: task
    find: {this: '=row("task", path.task)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The task that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This task does not exist}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set: {done_at: '=now("YYYY-MM-DDThh:mm:ssZ")', updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("task", this)'}

  GET /api/v1/projects/{project}/views/{view}/buckets/{bucket}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has GET /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
      record: Record GET /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
    action: read
    entity: bucket
    find:
      project: =row("project", path.project)
      view: =one(where(list(row("view", path.view)), has(it.project_id, project.id)))
      this: =row("bucket", path.bucket)
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This project does not exist}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This view does not exist}
      - when: =not this
        reason: unknown-reference
        detail: The bucket that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This bucket does not exist}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("bucket-2", this)'}

  PATCH /api/v1/projects/{project}/views/{view}/buckets/{bucket}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
      record: Record PATCH /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
    action: update
    entity: bucket
    find:
      project: =row("project", path.project)
      view: =one(where(list(row("view", path.view)), has(it.project_id, project.id)))
      this: =row("bucket", path.bucket)
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This project does not exist}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This view does not exist}
      - when: =not this
        reason: unknown-reference
        detail: The bucket that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This bucket does not exist}
    effects: [{action: update, type: bucket, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("bucket-2", this)'}

  PUT /api/v1/projects/{project}/views/{view}/buckets/{bucket}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
      record: Record PUT /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
    action: update
    entity: bucket
    find:
      project: =row("project", path.project)
      view: =one(where(list(row("view", path.view)), has(it.project_id, project.id)))
      this: =row("bucket", path.bucket)
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This project does not exist}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This view does not exist}
      - when: =not this
        reason: unknown-reference
        detail: The bucket that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This bucket does not exist}
    effects: [{action: update, type: bucket, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("bucket-2", this)'}

  DELETE /api/v1/projects/{project}/views/{view}/buckets/{bucket}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
      record: Record DELETE /api/v1/projects/{project}/views/{view}/buckets/{bucket}.
    action: delete
    entity: bucket
    find:
      project: =row("project", path.project)
      view: =one(where(list(row("view", path.view)), has(it.project_id, project.id)))
      this: =row("bucket", path.bucket)
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This project does not exist}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This view does not exist}
      - when: =not this
        reason: unknown-reference
        detail: The bucket that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mjSlZztCncBBwVMKVoBxaReugxLfqGbG
          body: {code: 4002, message: This bucket does not exist}
    effects: [{action: delete, type: bucket, target: =this}]
    answer: {status: 204}

forecast:
  strict: 83

  best_effort: 98
