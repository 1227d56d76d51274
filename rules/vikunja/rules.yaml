# Written by playact learn, which replaces this file. Put your own rules in overrides.yaml.
format: 2
origin: http://127.0.0.1:3456

types:
  bucket:
    key: id
    fields: [id, title, project_view_id, limit, count, position, created, updated, created_by]
    references: {project_view_id: {to: view, on_delete: cascade}, created_by: {to: user}}
    defaults:
      title: To-Do
      project_view_id: 4
      limit: 0
      count: 0
      created: '2026-12-25T08:36:06Z'
      updated: '2026-12-25T08:36:06Z'
      created_by: 1
    counters: {id: '', position: project_view_id}

  comment:
    key: id
    fields: [id, comment, author, reactions, created, updated, task]
    references: {author: {to: user}, task: {to: task, on_delete: cascade}}
    defaults: {author: 1, reactions: null, created: '2026-12-25T08:36:07Z', updated: '2026-12-25T08:36:07Z'}
    counters: {id: ''}
    touched: [updated]

  filter:
    key: id
    fields:
      - id
      - filters.s
      - filters.sort_by
      - filters.order_by
      - filters.filter
      - filters.filter_include_nulls
      - title
      - description
      - owner
      - is_favorite
      - created
      - updated
    references: {owner: {to: user}}
    defaults:
      filters.s: ''
      filters.sort_by: null
      filters.order_by: null
      filters.filter: done = false && assignees = demo
      filters.filter_include_nulls: false
      title: My Open Tasks
      description: ''
      owner: 1
      is_favorite: false
      created: '2026-12-25T08:36:06Z'
      updated: '2026-12-25T08:36:06Z'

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
      - $schema
      - users
    references:
      parent_project_id: {to: project, on_delete: cascade, empty: 0}
      owner: {to: user}
      users: {to: user, many: true, on_delete: clear}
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
      $schema: http://127.0.0.1:3456/api/v2/schemas/ProjectReadBody.json
      users: []
    counters: {id: ''}
    touched: [updated]

  session:
    key: id
    fields: [id, device_info, ip_address, last_active, created]
    defaults:
      device_info: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) HeadlessChrome/156.0.8078.159 Safari/537.36
      ip_address: '127.0.0.1'
      last_active: '2026-12-29T20:06:40Z'
      created: '2026-12-29T20:06:39Z'

  subscription:
    key: id
    fields: [id, entity, entity_id, created]
    defaults: {entity: task, entity_id: 5, created: '2027-01-01T11:24:59Z'}
    counters: {id: ''}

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
      - position@gantt
      - position@kanban
      - reactions
      - created_by
      - subscription
      - $schema
      - max_permission
      - position@listed
    references:
      project_id: {to: project, on_delete: cascade}
      assignees: {to: user, many: true, on_delete: clear}
      labels: {to: label, many: true, on_delete: clear}
      bucket_id: {to: bucket, on_delete: cascade}
      created_by: {to: user}
      subscription: {to: subscription, empty: =absent}
    derived:
      identifier: =when(empty(row("project", it.project_id).identifier), text("#", it.index), text(filled(row("project", it.project_id).identifier, unknown("identifier", "")), "-", it.index))
      buckets: =list(it.bucket_id)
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
      assignees: []
      labels: []
      hex_color: ''
      percent_done: 0
      related_tasks: {}
      attachments: null
      cover_image_attachment_id: 0
      is_favorite: false
      created: '2026-12-25T08:36:07Z'
      updated: '2026-12-25T08:36:07Z'
      position: null
      position@gantt: null
      reactions: null
      created_by: 1
      subscription: =absent
      $schema: http://127.0.0.1:3456/api/v2/schemas/TaskReadOneBody.json
      max_permission: 2
      position@listed: null
    counters: {id: '', index: project_id}
    touched: [done_at, updated]
    spaced:
      position: {within: project_id, ceiling: 4294967296, least: 0.01, too_small: 0.0099999, parts_ties: true}
      position@gantt: {within: project_id, ceiling: 4294967296, least: 0.01, too_small: 0.0099999, parts_ties: true}
      position@kanban: {within: project_id, ceiling: 4294967296, least: 0.01, too_small: 0.0099999, parts_ties: true}

  user:
    key: id
    fields:
      - id
      - name
      - username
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
    derived: {created: '=row("project", it["settings.default_project_id"]).created'}
    defaults:
      name: ''
      username: ''
      updated: '0001-01-01T00:00:00Z'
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
    touched: [updated]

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
    references:
      project_id: {to: project, on_delete: cascade}
      default_bucket_id: {to: bucket, empty: 0}
      done_bucket_id: {to: bucket, empty: 0}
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

  bucket-3:
    id: =it.id
    title: =it.title
    project_view_id: =it.project_view_id
    tasks: '=filled(show("task-4", slice(sort(where(related("task", "bucket_id", it.id), (empty(query.s) or agree("search", search(query.s, it.title, it.description), search(query.s, it.title, it.description, it.hex_color, it["$schema"]))) and (empty(query.filter) or matches(it, query.filter, ["* !=", "* <", "* <=", "* =", "* >", "* >=", "assignees in", "labels in", "no equal clocks", "now", "or", "priority in", "priority not in", "project in", "title like"], {"project": it.project_id, "assignees": each(list(row("user", it.assignees)), it.username)}, query.filter_include_nulls == "true"))), each(["position asc"], replace(it, "position ", "position@kanban "))), (default(number(query.page), 1) - 1) * min([default(number(query.per_page), 50), 50]), min([default(number(query.per_page), 50), 50]))), absent)'
    limit: =it.limit
    count: '=count(sort(where(related("task", "bucket_id", it.id), (empty(query.s) or agree("search", search(query.s, it.title, it.description), search(query.s, it.title, it.description, it.hex_color, it["$schema"]))) and (empty(query.filter) or matches(it, query.filter, ["* !=", "* <", "* <=", "* =", "* >", "* >=", "assignees in", "labels in", "no equal clocks", "now", "or", "priority in", "priority not in", "project in", "title like"], {"project": it.project_id, "assignees": each(list(row("user", it.assignees)), it.username)}, query.filter_include_nulls == "true"))), each(["position asc"], replace(it, "position ", "position@kanban "))))'
    position: =it.position
    created: =it.created
    updated: =it.updated
    created_by: =show("user-2", row("user", it.created_by))

  bucket-4:
    id: =it.id
    title: =it.title
    project_view_id: =it.project_view_id
    limit: =it.limit
    count: =count(related("task", "bucket_id", it.id))
    position: =it.position
    created: =it.created
    updated: =it.updated
    created_by: null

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
    author: '=when(not sent(body.author), null, when(body.author, {"id": body.author.id, "name": body.author.name, "username": body.author.username, "created": clock(body.author.created, "YYYY-MM-DDThh:mm:ss.f*Z"), "updated": clock(body.author.updated, "YYYY-MM-DDThh:mm:ss.f*Z")}, body.author))'
    reactions: =default(body.reactions, it.reactions)
    created: =default(clock(body.created, "YYYY-MM-DDThh:mm:ssZ"), "0001-01-01T00:00:00Z")
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")

  comment-4:
    id: =it.id
    comment: =it.comment
    author: =show("user-2", row("user", it.author))
    reactions: =default(body.reactions, it.reactions)
    created: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")

  filter:
    id: =it.id
    filters:
      s: =it["filters.s"]
      sort_by: =it["filters.sort_by"]
      order_by: =it["filters.order_by"]
      filter: =it["filters.filter"]
      filter_include_nulls: =it["filters.filter_include_nulls"]
    title: =it.title
    description: =it.description
    owner: =show("user-2", row("user", it.owner))
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated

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
    $schema: =it["$schema"]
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
    max_permission: =it["max_permission@2"]
    created: =it.created
    updated: =it.updated

  project-3:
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

  project-4:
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
    max_permission: =when(blank(it.max_permission), null, it.max_permission)
    created: =it.created
    updated: =it.updated

  project-5:
    $schema: http://localhost/api/v2/schemas/Project.json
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
    max_permission: =when(blank(it.max_permission), null, it.max_permission)
    created: =it.created
    updated: =it.updated

  project-6:
    id: =it.id
    title: =it.title
    description: =it.description
    identifier: =it.identifier
    hex_color: =it.hex_color
    parent_project_id: =it.parent_project_id
    owner: =show("user-5", row("user", it.owner))
    is_archived: =it.is_archived
    background_information: =it.background_information
    background_blur_hash: =it.background_blur_hash
    is_favorite: =it.is_favorite
    position: =it.position
    views: =show("view-2", sort(row("view", it.views), "_created asc"))
    max_permission: =it.max_permission
    created: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")

  session:
    id: =it.id
    device_info: =it.device_info
    ip_address: =it.ip_address
    last_active: =it.last_active
    created: =it.created

  subscription:
    id: =it.id
    entity: =it.entity
    entity_id: =it.entity_id
    created: =it.created

  task:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =it.done_at
    due_date: =it.due_date
    reminders: null
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: null
    labels: null
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: ''
    index: =it.index
    related_tasks: null
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: 0
    position: 0
    reactions: =it.reactions
    created_by: null

  task-10:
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
    assignees: null
    labels: null
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: ''
    index: =it.index
    related_tasks: null
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: 0
    position: 0
    reactions: =it.reactions
    created_by: null

  task-11:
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
    assignees: =show("user-2", agree("order of assignees", sort(row("user", it.assignees), "_created asc"), sort(row("user", it.assignees), "name nocase asc"), row("user", it.assignees)))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =before.identifier
    index: =it.index
    related_tasks: =each_filed(it.related_tasks, show("task-10", row("task", it)))
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    subscription: =show("subscription", row("subscription", it.subscription))
    created: =it.created
    updated: =it.updated
    bucket_id: 0
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-12:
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
    assignees: =show("user-2", agree("order of assignees", sort(row("user", it.assignees), "_created asc"), sort(row("user", it.assignees), "name nocase asc"), row("user", it.assignees)))
    labels: =show("label", agree("order of labels", sort(row("label", default(body.labels, filled(it.labels, null))), "_created asc"), row("label", default(body.labels, filled(it.labels, null)))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =each_filed(default(body.related_tasks, filled(it.related_tasks, null)), show("task", row("task", it)))
    attachments: =default(body.attachments, it.attachments)
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    bucket_id: =default(body.bucket_id, 0)
    position: =default(body.position, 0)
    reactions: =default(body.reactions, it.reactions)
    created_by: =show("user-2", row("user", it.created_by))

  task-13:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =when(it.done, now("YYYY-MM-DDThh:mm:ss.fffffffffZ"), it.done_at)
    due_date: =it.due_date
    reminders: =it.reminders
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =it.start_date
    end_date: =it.end_date
    assignees: =show("user-2", agree("order of assignees", sort(row("user", filled(it.assignees, null)), "_created asc"), sort(row("user", filled(it.assignees, null)), "name nocase asc"), row("user", filled(it.assignees, null))))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =each_filed(it.related_tasks, show("task-10", row("task", it)))
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    subscription: =show("subscription", row("subscription", it.subscription))
    created: =it.created
    updated: =when(it.done != before.done, now("YYYY-MM-DDThh:mm:ss.fffffffffZ"), it.updated)
    bucket_id: 0
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-14:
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
    assignees: =show("user-2", agree("order of assignees", sort(row("user", it.assignees), "_created asc"), sort(row("user", it.assignees), "name nocase asc"), row("user", it.assignees)))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =each_filed(filled(it.related_tasks, null), show("task", row("task", it)))
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    updated: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    bucket_id: 0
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
    assignees: =show("user-2", agree("order of assignees", sort(row("user", filled(it.assignees, null)), "_created asc"), sort(row("user", filled(it.assignees, null)), "name nocase asc"), row("user", filled(it.assignees, null))))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =each_filed(it.related_tasks, show("task", row("task", it)))
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    subscription: =show("subscription", row("subscription", it.subscription))
    created: =it.created
    updated: =it.updated
    bucket_id: 0
    buckets: =show("bucket", agree("order of buckets", sort(row("bucket", when(has(list(query["expand[]"], ","), "buckets"), it.buckets)), "_created asc"), sort(row("bucket", when(has(list(query["expand[]"], ","), "buckets"), it.buckets)), "title nocase asc")))
    comments: =show("comment-2", sort(row("comment", when(has(list(query["expand[]"], ","), "comments"), filled(it.comments, absent))), "_created asc"))
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-3:
    $schema: =it["$schema"]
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
    assignees: =show("user-2", agree("order of assignees", sort(row("user", filled(it.assignees, null)), "_created asc"), sort(row("user", filled(it.assignees, null)), "name nocase asc"), row("user", filled(it.assignees, null))))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =each_filed(it.related_tasks, show("task", row("task", it)))
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    subscription: =show("subscription", row("subscription", it.subscription))
    created: =it.created
    updated: =it.updated
    bucket_id: 0
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))
    max_permission: =it.max_permission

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
    assignees: =show("user-2", agree("order of assignees", sort(row("user", filled(it.assignees, null)), "_created asc"), sort(row("user", filled(it.assignees, null)), "name nocase asc"), row("user", filled(it.assignees, null))))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =each_filed(it.related_tasks, show("task", row("task", it)))
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: =it.bucket_id
    comment_count: =when(has(list(query["expand[]"], ","), "comment_count"), it.comment_count)
    position: =filled(it["position@kanban"], 0)
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-5:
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
    assignees: =show("user-2", agree("order of assignees", sort(row("user", it.assignees), "_created asc"), sort(row("user", it.assignees), "name nocase asc"), row("user", it.assignees)))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =each_filed(it.related_tasks, show("task", row("task", it)))
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: 0
    comment_count: =it.comment_count
    position: =filled(it["position@listed"], 0)
    reactions: =it.reactions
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
    assignees: =show("user-2", agree("order of assignees", sort(row("user", filled(it.assignees, null)), "_created asc"), sort(row("user", filled(it.assignees, null)), "name nocase asc"), row("user", filled(it.assignees, null))))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =each_filed(it.related_tasks, show("task", row("task", it)))
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: 0
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-7:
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
    assignees: =show("user-2", agree("order of assignees", sort(row("user", filled(it.assignees, null)), "_created asc"), sort(row("user", filled(it.assignees, null)), "name nocase asc"), row("user", filled(it.assignees, null))))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =each_filed(it.related_tasks, show("task", row("task", it)))
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: 0
    comment_count: =when(has(list(query["expand[]"], ","), "comment_count"), it.comment_count)
    position: =when(it.project_id == project.id, filled(when(has(["gantt", "table"], view.view_kind), it["position@gantt"], it.position), 0), 0)
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-8:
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
    assignees: =show("user-2", agree("order of assignees", sort(row("user", filled(it.assignees, null)), "_created asc"), sort(row("user", filled(it.assignees, null)), "name nocase asc"), row("user", filled(it.assignees, null))))
    labels: =show("label", agree("order of labels", sort(row("label", filled(it.labels, null)), "_created asc"), row("label", filled(it.labels, null))))
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =it.identifier
    index: =it.index
    related_tasks: =each_filed(it.related_tasks, show("task", row("task", it)))
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    created: =it.created
    updated: =it.updated
    bucket_id: 0
    comment_count: =when(has(list(query["expand[]"], ","), "comment_count"), it.comment_count)
    position: 0
    reactions: =it.reactions
    created_by: =show("user-2", row("user", it.created_by))

  task-9:
    id: =it.id
    title: =it.title
    description: =it.description
    done: =it.done
    done_at: =when(blank(body.done), it.done_at, filled(clock(body.done_at, "YYYY-MM-DDThh:mm:ss.f*Z"), now("YYYY-MM-DDThh:mm:ss.fffffffffZ")))
    due_date: =filled(clock(body.due_date, "YYYY-MM-DDThh:mm:ss.f*Z"), it.due_date)
    reminders: '=when(blank(body.reminders), filled(body.reminders, null), each(body.reminders, {"reminder": clock(it.reminder, "YYYY-MM-DDThh:mm:ss.f*Z"), "relative_period": filled(it.relative_period, 0), "relative_to": filled(it.relative_to, "")}))'
    project_id: =it.project_id
    repeat_after: =it.repeat_after
    repeat_mode: =it.repeat_mode
    priority: =it.priority
    start_date: =filled(clock(body.start_date, "YYYY-MM-DDThh:mm:ss.f*Z"), it.start_date)
    end_date: =filled(clock(body.end_date, "YYYY-MM-DDThh:mm:ss.f*Z"), it.end_date)
    assignees: '=when(not sent(body.assignees), [], when(body.assignees == null, [], when(body.assignees, each(body.assignees, when(it, {"id": it.id, "name": it.name, "username": it.username, "created": clock(it.created, "YYYY-MM-DDThh:mm:ss.f*Z"), "updated": clock(it.updated, "YYYY-MM-DDThh:mm:ss.f*Z")}, it)), body.assignees)))'
    labels: '=when(not sent(body.labels), null, when(body.labels == [], null, when(body.labels, each(body.labels, when(it, {"id": it.id, "title": it.title, "description": it.description, "hex_color": it.hex_color, "created_by": when(it.created_by, {"id": it.created_by.id, "name": it.created_by.name, "username": it.created_by.username, "created": clock(it.created_by.created, "YYYY-MM-DDThh:mm:ss.f*Z"), "updated": clock(it.created_by.updated, "YYYY-MM-DDThh:mm:ss.f*Z")}, it.created_by), "created": clock(it.created, "YYYY-MM-DDThh:mm:ss.f*Z"), "updated": clock(it.updated, "YYYY-MM-DDThh:mm:ss.f*Z")}, it)), body.labels)))'
    hex_color: =it.hex_color
    percent_done: =it.percent_done
    identifier: =default(body.identifier, "")
    index: =it.index
    related_tasks: '=when(not sent(body.related_tasks), null, when(body.related_tasks, merge(body.related_tasks, each_filed(body.related_tasks, each(it, when(it, {"id": it.id, "title": it.title, "description": it.description, "done": it.done, "done_at": when(it.done_at == null, "0001-01-01T00:00:00Z", clock(it.done_at, "YYYY-MM-DDThh:mm:ss.f*Z")), "due_date": when(it.due_date == null, "0001-01-01T00:00:00Z", clock(it.due_date, "YYYY-MM-DDThh:mm:ss.f*Z")), "reminders": when(it.reminders, each(it.reminders, when(it, {"reminder": clock(it.reminder, "YYYY-MM-DDThh:mm:ss.f*Z"), "relative_period": it.relative_period, "relative_to": when(it.relative_to == null, "", when(it.relative_to, unknown("echo", it.relative_to), it.relative_to))}, it)), it.reminders), "project_id": it.project_id, "repeat_after": it.repeat_after, "repeat_mode": it.repeat_mode, "priority": it.priority, "start_date": when(it.start_date == null, "0001-01-01T00:00:00Z", clock(it.start_date, "YYYY-MM-DDThh:mm:ss.f*Z")), "end_date": when(it.end_date == null, "0001-01-01T00:00:00Z", clock(it.end_date, "YYYY-MM-DDThh:mm:ss.f*Z")), "assignees": when(it.assignees, each(it.assignees, when(it, {"id": it.id, "name": it.name, "username": it.username, "created": clock(it.created, "YYYY-MM-DDThh:mm:ss.f*Z"), "updated": clock(it.updated, "YYYY-MM-DDThh:mm:ss.f*Z")}, it)), it.assignees), "labels": when(it.labels, each(it.labels, when(it, {"id": it.id, "title": it.title, "description": it.description, "hex_color": it.hex_color, "created_by": when(it.created_by, {"id": it.created_by.id, "name": it.created_by.name, "username": it.created_by.username, "created": clock(it.created_by.created, "YYYY-MM-DDThh:mm:ss.f*Z"), "updated": clock(it.created_by.updated, "YYYY-MM-DDThh:mm:ss.f*Z")}, it.created_by), "created": clock(it.created, "YYYY-MM-DDThh:mm:ss.f*Z"), "updated": clock(it.updated, "YYYY-MM-DDThh:mm:ss.f*Z")}, it)), it.labels), "hex_color": it.hex_color, "percent_done": it.percent_done, "identifier": it.identifier, "index": it.index, "related_tasks": when(it.related_tasks, merge(it.related_tasks, each_filed(it.related_tasks, each(it, when(it, {"id": it.id, "title": it.title, "description": it.description, "done": it.done, "done_at": when(it.done_at == null, "0001-01-01T00:00:00Z", clock(it.done_at, "YYYY-MM-DDThh:mm:ss.f*Z")), "due_date": when(it.due_date == null, "0001-01-01T00:00:00Z", clock(it.due_date, "YYYY-MM-DDThh:mm:ss.f*Z")), "reminders": when(it.reminders, unknown("echo", it.reminders), it.reminders), "project_id": it.project_id, "repeat_after": it.repeat_after, "repeat_mode": it.repeat_mode, "priority": it.priority, "start_date": when(it.start_date == null, "0001-01-01T00:00:00Z", clock(it.start_date, "YYYY-MM-DDThh:mm:ss.f*Z")), "end_date": when(it.end_date == null, "0001-01-01T00:00:00Z", clock(it.end_date, "YYYY-MM-DDThh:mm:ss.f*Z")), "assignees": when(it.assignees, unknown("echo", it.assignees), it.assignees), "labels": when(it.labels, unknown("echo", it.labels), it.labels), "hex_color": it.hex_color, "percent_done": it.percent_done, "identifier": it.identifier, "index": it.index, "related_tasks": when(it.related_tasks, unknown("echo", it.related_tasks), it.related_tasks), "attachments": when(it.attachments, unknown("echo", it.attachments), it.attachments), "cover_image_attachment_id": it.cover_image_attachment_id, "is_favorite": it.is_favorite, "created": clock(it.created, "YYYY-MM-DDThh:mm:ss.f*Z"), "updated": clock(it.updated, "YYYY-MM-DDThh:mm:ss.f*Z"), "bucket_id": it.bucket_id, "position": it.position, "reactions": when(it.reactions, unknown("echo", it.reactions), it.reactions), "created_by": when(it.created_by, {"id": it.created_by.id, "name": it.created_by.name, "username": it.created_by.username, "created": when(it.created_by.created == null, "0001-01-01T00:00:00Z", clock(it.created_by.created, "YYYY-MM-DDThh:mm:ss.f*Z")), "updated": when(it.created_by.updated == null, "0001-01-01T00:00:00Z", clock(it.created_by.updated, "YYYY-MM-DDThh:mm:ss.f*Z"))}, it.created_by)}, it)))), it.related_tasks), "attachments": when(it.attachments, unknown("echo", it.attachments), it.attachments), "cover_image_attachment_id": it.cover_image_attachment_id, "is_favorite": it.is_favorite, "created": clock(it.created, "YYYY-MM-DDThh:mm:ss.f*Z"), "updated": clock(it.updated, "YYYY-MM-DDThh:mm:ss.f*Z"), "bucket_id": it.bucket_id, "position": it.position, "reactions": when(it.reactions, unknown("echo", it.reactions), it.reactions), "created_by": when(it.created_by, {"id": it.created_by.id, "name": it.created_by.name, "username": it.created_by.username, "created": when(it.created_by.created == null, "0001-01-01T00:00:00Z", clock(it.created_by.created, "YYYY-MM-DDThh:mm:ss.f*Z")), "updated": when(it.created_by.updated == null, "0001-01-01T00:00:00Z", clock(it.created_by.updated, "YYYY-MM-DDThh:mm:ss.f*Z"))}, it.created_by)}, it)))), body.related_tasks))'
    attachments: =it.attachments
    cover_image_attachment_id: =it.cover_image_attachment_id
    is_favorite: =it.is_favorite
    subscription: '=when(body.subscription == null, absent, when(body.subscription, {"id": body.subscription.id, "entity": body.subscription.entity, "entity_id": body.subscription.entity_id, "created": clock(body.subscription.created, "YYYY-MM-DDThh:mm:ss.f*Z")}, body.subscription))'
    created: =default(clock(body.created, "YYYY-MM-DDThh:mm:ss.f*Z"), "0001-01-01T00:00:00Z")
    updated: =it.updated
    bucket_id: =default(body.bucket_id, 0)
    comment_count: =body.comment_count
    buckets: '=when(body.buckets == [], absent, when(body.buckets, each(body.buckets, when(it, {"id": it.id, "title": it.title, "project_view_id": it.project_view_id, "limit": it.limit, "count": it.count, "position": it.position, "created": it.created, "updated": it.updated, "created_by": when(it.created_by, unknown("echo", it.created_by), it.created_by)}, it)), body.buckets))'
    comments: '=when(body.comments == [], absent, when(body.comments, each(body.comments, when(it, {"id": it.id, "comment": it.comment, "author": when(it.author, {"id": it.author.id, "name": it.author.name, "username": it.author.username, "created": clock(it.author.created, "YYYY-MM-DDThh:mm:ss.f*Z"), "updated": clock(it.author.updated, "YYYY-MM-DDThh:mm:ss.f*Z")}, it.author), "reactions": when(it.reactions, unknown("echo", it.reactions), it.reactions), "created": clock(it.created, "YYYY-MM-DDThh:mm:ss.f*Z"), "updated": clock(it.updated, "YYYY-MM-DDThh:mm:ss.f*Z")}, it)), body.comments))'
    position: =default(body.position, 0)
    reactions: =default(body.reactions, it.reactions)
    created_by: '=when(not sent(body.created_by), null, when(body.created_by, {"id": body.created_by.id, "name": body.created_by.name, "username": body.created_by.username, "created": clock(body.created_by.created, "YYYY-MM-DDThh:mm:ss.f*Z"), "updated": clock(body.created_by.updated, "YYYY-MM-DDThh:mm:ss.f*Z")}, body.created_by))'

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
    name: =default(body.created_by.name, it.name)
    username: =it.username
    created: =text(pad(it.id, "####"), "-01-01T00:00:00Z")
    updated: =text(pad(it.id, "####"), "-01-01T00:00:00Z")

  user-5:
    id: =it.id
    name: =default(body.owner.name, it.name)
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
    action: read
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    accepts: {query/size: {required: true}}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: image/svg+xml, x-request-id: MEdujZMhbMdPvqdJSdtXiToiZvbpqYmy}
      body: =text("<svg viewBox=\"0 0 100 100\" xmlns=\"http://www.w3.org/2000/svg\" width=\"", number(query.size), "\" height=\"", number(query.size), "\">\n  <rect width=\"100\" height=\"100\" fill=\"#e3f5f8\"/>\n  <text x=\"50\" y=\"50\" font-family=\"sans-serif\" font-size=\"50\" fill=\"#00548c\" text-anchor=\"middle\" dominant-baseline=\"central\">", initial(filled(one(related("user", "username", "demo")).name, one(related("user", "username", "demo")).username)), "</text>\n</svg>")
      json: false
    evidence:
      - 'ui.har entry 3: GET /api/v1/avatar/demo?size=40'
      - 'ui-details-2.har.gz entry 62: GET /api/v1/avatar/demo?size=25'
      - 'ui-unsaved.har.gz entry 304: GET /api/v1/avatar/demo?size=20'
    example: {path: /api/v1/avatar/demo, query: {size: '40'}}

  GET /api/v1/filters/{filter}:
    verdict: served
    action: read
    entity: filter
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {filter: '=row("filter", path.filter)'}
    checks:
      - when: =not filter
        reason: unknown-reference
        detail: The filter that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This filter does not exist.}
    accepts: {path/filter: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-max-permission: '2'
        x-request-id: IIxYQUbIXVtPlsiQIcyLmscLWUpVHGDJ
      body: =show("filter", filter)
    evidence:
      - 'api-saved.har.gz entry 3: GET /api/v1/filters/1'
      - 'api-saved.har.gz entry 58: GET /api/v1/filters/1'
      - 'ui-subtasks.har.gz entry 78: GET /api/v1/filters/1'
    example: {path: /api/v1/filters/1}

  GET /api/v1/info:
    verdict: served
    evidence:
      - 'recording.har entry 0: GET /api/v1/info'
      - 'ui-details.har.gz entry 0: GET /api/v1/info'
      - 'ui-tree.har.gz entry 0: GET /api/v1/info'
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
    accepts: {query/page: {format: positive}, query/s: {}}
    let:
      found: =where(rows("label"), empty(query.s) or agree("search", search(query.s, it.title), search(query.s, it.title, it.description, it.hex_color)))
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
      - 'ui-labels.har.gz entry 16: GET /api/v1/labels?page=1'
      - 'ui-unsaved.har.gz entry 300: GET /api/v1/labels?page=1'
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
      body/text_color: {values: ['#fff', '#000', '']}
      body/max_permission: {values: [null]}
      body/id: {values: [0], field: id}
      body/created_by: {types: [object], field: created_by}
      body/created_by/max_permission: {values: [null]}
      body/created_by/id: {values: [0], field: created_by}
      body/created_by/email: {values: ['']}
      body/created_by/username: {values: ['']}
      body/created_by/name: {types: [string], required: true}
      body/created_by/exp: {values: [0]}
      body/created_by/type: {values: [0]}
      body/created_by/created: {field: created}
      body/created_by/updated: {field: updated}
      body/created_by/settings: {types: [object], required: true}
      body/created_by/settings/max_permission: {values: [null]}
      body/created_by/settings/name: {values: ['']}
      body/created_by/settings/email_reminders_enabled: {required: true, values: [true]}
      body/created_by/settings/discoverable_by_name: {values: [false]}
      body/created_by/settings/discoverable_by_email: {values: [false]}
      body/created_by/settings/overdue_tasks_reminders_enabled: {required: true, values: [true]}
      body/created_by/settings/week_start: {values: [0]}
      body/created_by/settings/timezone: {values: ['']}
      body/created_by/settings/language: {required: true, values: [en]}
      body/created_by/settings/frontend_settings: {types: [object], required: true}
      body/created_by/settings/frontend_settings/play_sound_when_done: {required: true, values: [true]}
      body/created_by/settings/frontend_settings/quick_add_magic_mode: {required: true, values: [vikunja]}
      body/created_by/settings/frontend_settings/color_schema: {required: true, values: [auto]}
      body/created_by/settings/frontend_settings/allow_icon_changes: {required: true, values: [true]}
      body/created_by/settings/frontend_settings/filter_id_used_on_overview: {values: [null]}
      body/created_by/settings/frontend_settings/default_view: {required: true, values: [first]}
      body/created_by/settings/frontend_settings/minimum_priority: {required: true, values: [2]}
      body/created_by/settings/frontend_settings/date_display: {required: true, values: [relative]}
      body/created_by/settings/frontend_settings/time_format: {required: true, values: ['24h']}
      body/created_by/settings/frontend_settings/default_task_relation_type: {required: true, values: [related]}
      body/created_by/settings/frontend_settings/background_brightness: {values: [null]}
      body/created_by/settings/frontend_settings/always_show_bucket_task_count: {values: [false]}
      body/created_by/settings/frontend_settings/show_last_viewed: {required: true, values: [true]}
      body/created_by/settings/frontend_settings/sidebar_width: {values: [null]}
      body/created_by/settings/frontend_settings/comment_sort_order: {required: true, values: [asc]}
      body/created_by/settings/frontend_settings/desktop_quick_entry_shortcut:
        required: true
        values: [CmdOrCtrl+Shift+A]
      body/created_by/settings/frontend_settings/quick_add_default_reminders: {values: [[]]}
      body/created_by/settings/extra_settings_links: {values: [{}]}
      body/created_by/bot_owner_id: {values: [0]}
      body/project_id: {values: [0]}
      body/created: {field: created}
      body/updated: {field: updated}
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
      - 'ui-details-2.har.gz entry 95: PUT /api/v1/labels'
      - 'ui-unsaved.har.gz entry 197: PUT /api/v1/labels'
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
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This label does not exist.}
    accepts: {path/label: {format: whole}}
    effects: [{action: delete, type: label, target: =this}]
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: QMHjuAmqjDjNHsypJSNajPeYXOuvXqad}
      body: {message: Successfully deleted.}
    evidence:
      - 'recording.har entry 85: DELETE /api/v1/labels/1'
      - 'recording.har entry 185: DELETE /api/v1/labels/3'
      - 'ui-labels.har.gz entry 27: DELETE /api/v1/labels/5'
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
        answer:
          status: 403
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mSLIHxTbQdWNoJNPONVhchPAAQlYilBw
          body: {code: 0, message: You don't have the permission to see this}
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
      - 'recording.har entry 59: GET /api/v1/labels/3'
      - 'api-odds.har.gz entry 40: GET /api/v1/labels/6'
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
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This label does not exist.}
    accepts:
      path/label: {format: whole}
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/hex_color: {types: [string], required: true, field: hex_color}
      body/text_color: {values: ['#fff', '#000']}
      body/max_permission: {values: [null]}
      body/id: {same: =label.id}
      body/description: {same: =this.description, field: description}
      body/created_by: {same: '=show("user-2", row("user", this.created_by))', field: created_by}
      body/project_id: {values: [0]}
      body/created: {field: created}
      body/updated: {field: updated}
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
      - 'api-odds.har.gz entry 37: POST /api/v1/labels/5'
      - 'ui-labels.har.gz entry 25: POST /api/v1/labels/5'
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
    effects:
      - action: create
        type: session
        set:
          id: =uuid()
          ip_address: '127.0.0.1'
          last_active: =now("YYYY-MM-DDThh:mm:ssZ")
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          device_info: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) HeadlessChrome/156.0.8078.159 Safari/537.36
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        set-cookie:
          - vikunja_refresh_token=example-credential; Path=/api/v1/user/token/refresh; Max-Age=259200; HttpOnly; SameSite=Lax
        x-ratelimit-limit: '100000'
        x-request-id: lXeqbWSRNQeRpPkFzTNhYJeOIVBNQNCV
      body:
        token: =jwt("eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJleHAiOjE3OTgxOTA5MTEsImlkIjoxLCJpc19hZG1pbiI6ZmFsc2UsImp0aSI6IjA4OGI4ZDUzLTZjN2UtNGMxNS1iNzQ5LTQwMDlhM2I0YzM5OSIsInNpZCI6ImY5MWYyOWExLWRhMmYtNGZmMS04MjNmLTZmOGYwOWYxOWMwYyIsInR5cGUiOjEsInVzZXJuYW1lIjoiZGVtbyJ9.AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", 600)
    evidence:
      - 'ui.har entry 1: POST /api/v1/login'
      - 'ui-finding.har.gz entry 1: POST /api/v1/login'
      - 'ui-unsaved.har.gz entry 0: POST /api/v1/login'
    example: {path: /api/v1/login, body: {username: demo, password: phh8oio9rtq8w, long_token: false}}

  GET /api/v1/notifications:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence:
      - 'ui.har entry 7: GET /api/v1/notifications?page=1'
      - 'ui-finding.har.gz entry 5: GET /api/v1/notifications?page=1'
      - 'ui-unsaved.har.gz entry 5: GET /api/v1/notifications?page=1'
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
      query/s: {}
    let:
      found: =where(rows("project"), (empty(query.s) or agree("search", search(query.s, it.title), search(query.s, it.title, it.description, it.identifier, it.hex_color, it["$schema"]))) and (sent(query.is_archived) or not it.is_archived))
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
      body: '=plus(show("project-3", page), [when(sent(query.s), absent, {"id": -2, "title": "My Open Tasks", "description": "", "identifier": "", "hex_color": "", "parent_project_id": 0, "owner": {"id": 1, "name": "", "username": "demo", "created": "0001-01-01T00:00:00Z", "updated": "0001-01-01T00:00:00Z"}, "is_archived": false, "background_information": null, "background_blur_hash": "", "is_favorite": false, "position": 0, "views": [{"id": 5, "title": "List", "project_id": -2, "view_kind": "list", "filter": null, "position": 100, "bucket_configuration_mode": "none", "bucket_configuration": null, "default_bucket_id": 0, "done_bucket_id": 0, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}, {"id": 6, "title": "Gantt", "project_id": -2, "view_kind": "gantt", "filter": null, "position": 200, "bucket_configuration_mode": "none", "bucket_configuration": null, "default_bucket_id": 0, "done_bucket_id": 0, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}, {"id": 7, "title": "Table", "project_id": -2, "view_kind": "table", "filter": null, "position": 300, "bucket_configuration_mode": "none", "bucket_configuration": null, "default_bucket_id": 0, "done_bucket_id": 0, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}, {"id": 8, "title": "Kanban", "project_id": -2, "view_kind": "kanban", "filter": null, "position": 400, "bucket_configuration_mode": "manual", "bucket_configuration": null, "default_bucket_id": 4, "done_bucket_id": 6, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}], "max_permission": when(has(list(query.expand, ","), "permissions"), 2, null), "created": "2026-12-25T08:36:06Z", "updated": "2026-12-25T08:36:06Z"})])'
    evidence:
      - 'recording.har entry 8: GET /api/v1/projects'
      - 'ui-details-2.har.gz entry 37: GET /api/v1/projects?is_archived=true&expand=permissions&page=1'
      - 'ui-unsaved.har.gz entry 301: GET /api/v1/projects?is_archived=true&expand=permissions&page=1'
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
      - when: =not sent(body.title)
        answer:
          status: 412
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: doHzhlHucTZDUDzwGyXZStsgIcmEtyWU
          body: {code: 2002, message: Invalid Data, invalid_fields: ['title: non zero value required']}
      - when: =count(row("project", where(list(body.parent_project_id), not blank(it)))) < count(distinct(where(list(body.parent_project_id), not blank(it))))
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: BSodOMxGnZfdVETfQsnRAAFcoGIeloyn
          body: {code: 3001, message: This project does not exist.}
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
      body/identifier: {types: [string], field: identifier}
      body/parent_project_id: {types: [integer], refers: project, field: parent_project_id}
      body/max_permission: {values: [null], field: max_permission}
      body/id: {values: [0], field: id}
      body/owner: {types: [object], field: owner}
      body/owner/max_permission: {values: [null], field: max_permission}
      body/owner/id: {values: [0], field: owner}
      body/owner/email: {values: ['']}
      body/owner/username: {values: ['']}
      body/owner/name: {types: [string], required: true}
      body/owner/exp: {values: [0]}
      body/owner/type: {values: [0]}
      body/owner/created: {field: created}
      body/owner/updated: {field: updated}
      body/owner/settings: {types: [object], required: true}
      body/owner/settings/max_permission: {values: [null], field: max_permission}
      body/owner/settings/name: {values: ['']}
      body/owner/settings/email_reminders_enabled: {required: true, values: [true]}
      body/owner/settings/discoverable_by_name: {values: [false]}
      body/owner/settings/discoverable_by_email: {values: [false]}
      body/owner/settings/overdue_tasks_reminders_enabled: {required: true, values: [true]}
      body/owner/settings/week_start: {values: [0]}
      body/owner/settings/timezone: {values: ['']}
      body/owner/settings/language: {required: true, values: [en]}
      body/owner/settings/frontend_settings: {types: [object], required: true}
      body/owner/settings/frontend_settings/play_sound_when_done: {required: true, values: [true]}
      body/owner/settings/frontend_settings/quick_add_magic_mode: {required: true, values: [vikunja]}
      body/owner/settings/frontend_settings/color_schema: {required: true, values: [auto]}
      body/owner/settings/frontend_settings/allow_icon_changes: {required: true, values: [true]}
      body/owner/settings/frontend_settings/filter_id_used_on_overview: {values: [null]}
      body/owner/settings/frontend_settings/default_view: {required: true, values: [first]}
      body/owner/settings/frontend_settings/minimum_priority: {required: true, values: [2]}
      body/owner/settings/frontend_settings/date_display: {required: true, values: [relative]}
      body/owner/settings/frontend_settings/time_format: {required: true, values: ['24h']}
      body/owner/settings/frontend_settings/default_task_relation_type: {required: true, values: [related]}
      body/owner/settings/frontend_settings/background_brightness: {values: [null]}
      body/owner/settings/frontend_settings/always_show_bucket_task_count: {values: [false]}
      body/owner/settings/frontend_settings/show_last_viewed: {required: true, values: [true]}
      body/owner/settings/frontend_settings/sidebar_width: {values: [null]}
      body/owner/settings/frontend_settings/comment_sort_order: {required: true, values: [asc]}
      body/owner/settings/frontend_settings/desktop_quick_entry_shortcut: {required: true, values: [CmdOrCtrl+Shift+A]}
      body/owner/settings/frontend_settings/quick_add_default_reminders: {values: [[]]}
      body/owner/settings/extra_settings_links: {values: [{}]}
      body/owner/bot_owner_id: {values: [0]}
      body/tasks: {values: [[]]}
      body/is_archived: {types: [boolean], field: is_archived}
      body/background_information: {values: [null], field: background_information}
      body/is_favorite: {types: [boolean], field: is_favorite}
      body/subscription: {values: [null]}
      body/position: {values: [0]}
      body/background_blur_hash: {values: [''], field: background_blur_hash}
      body/views: {values: [[]]}
      body/created: {field: created}
      body/updated: {field: updated}
    effects:
      - action: create
        type: project
        name: this
        set:
          id: =next("project.id")
          parent_project_id: =default(body.parent_project_id, 0)
          owner: 1
          identifier: =default(body.identifier, "")
          max_permission@2: 2
          is_archived: =default(body.is_archived, false)
          is_favorite: =default(body.is_favorite, false)
          hex_color: =default(body.hex_color, "")
          title: =body.title
          description: =default(body.description, "")
          background_information: null
          background_blur_hash: ''
          max_permission: 0
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          $schema: http://127.0.0.1:3456/api/v2/schemas/ProjectReadBody.json
          users: []
      - action: create
        type: view
        set:
          id: =next("view.id")
          project_id: =this.id
          default_bucket_id: 0
          done_bucket_id: 0
          bucket_configuration: null
          position: =past_largest("view.position", new.project_id, 100, 100)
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
          default_bucket_id: 0
          done_bucket_id: 0
          filter: null
          bucket_configuration: null
          position: =past_largest("view.position", new.project_id, 100, 100)
          bucket_configuration_mode: none
          title: Gantt
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          created: =now("YYYY-MM-DDThh:mm:ssZ")
      - action: create
        type: view
        set:
          id: =next("view.id")
          project_id: =this.id
          default_bucket_id: 0
          done_bucket_id: 0
          filter: null
          bucket_configuration: null
          position: =past_largest("view.position", new.project_id, 100, 100)
          bucket_configuration_mode: none
          title: Table
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          created: =now("YYYY-MM-DDThh:mm:ssZ")
      - action: create
        type: view
        name: view_4
        set:
          id: =next("view.id")
          project_id: =this.id
          default_bucket_id: =next("view.default_bucket_id", null, 3)
          done_bucket_id: =next("view.done_bucket_id", null, 3)
          filter: null
          bucket_configuration: null
          position: =past_largest("view.position", new.project_id, 100, 100)
          title: Kanban
          bucket_configuration_mode: manual
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          created: =now("YYYY-MM-DDThh:mm:ssZ")
      - action: create
        type: bucket
        set:
          id: =next("bucket.id")
          created_by: =this.owner
          project_view_id: =view_4.id
          limit: 0
          count: 0
          position: =past_largest("bucket.position", new.project_view_id, 100, 100)
          title: To-Do
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
      - action: create
        type: bucket
        set:
          id: =next("bucket.id")
          created_by: =this.owner
          project_view_id: =view_4.id
          limit: 0
          count: 0
          position: =past_largest("bucket.position", new.project_view_id, 100, 100)
          title: Doing
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
      - action: create
        type: bucket
        set:
          id: =next("bucket.id")
          created_by: =this.owner
          project_view_id: =view_4.id
          limit: 0
          count: 0
          position: =past_largest("bucket.position", new.project_view_id, 100, 100)
          title: Done
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: TPsprGZrXMTqIDGGLdrevzlkjbOUSSIO}
      body: =show("project-6", this)
    evidence:
      - 'recording.har entry 66: PUT /api/v1/projects'
      - 'api-nesting.har.gz entry 135: PUT /api/v1/projects'
      - 'ui-unsaved.har.gz entry 170: PUT /api/v1/projects'
    example:
      path: /api/v1/projects
      body:
        title: Review winter 2031
        description: Garden signal velvet parcel meadow saffron timber summit.
        hex_color: '6cf34f'

  GET /api/v1/projects/-2:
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
      headers:
        cache-control: no-store
        content-type: application/json
        x-max-permission: '2'
        x-request-id: FUjxhDViVbehkQnkgtwWXrpwxlWLxYKQ
      body:
        id: -2
        title: My Open Tasks
        description: ''
        identifier: ''
        hex_color: ''
        parent_project_id: 0
        owner: =show("user-2", row("user", 1))
        is_archived: false
        background_information: null
        background_blur_hash: ''
        is_favorite: false
        position: 0
        views:
          - id: 5
            title: List
            project_id: -2
            view_kind: list
            filter: null
            position: 100
            bucket_configuration_mode: none
            bucket_configuration: null
            default_bucket_id: 0
            done_bucket_id: 0
            updated: '2026-12-25T08:36:06Z'
            created: '2026-12-25T08:36:06Z'
          - id: 6
            title: Gantt
            project_id: -2
            view_kind: gantt
            filter: null
            position: 200
            bucket_configuration_mode: none
            bucket_configuration: null
            default_bucket_id: 0
            done_bucket_id: 0
            updated: '2026-12-25T08:36:06Z'
            created: '2026-12-25T08:36:06Z'
          - id: 7
            title: Table
            project_id: -2
            view_kind: table
            filter: null
            position: 300
            bucket_configuration_mode: none
            bucket_configuration: null
            default_bucket_id: 0
            done_bucket_id: 0
            updated: '2026-12-25T08:36:06Z'
            created: '2026-12-25T08:36:06Z'
          - id: 8
            title: Kanban
            project_id: -2
            view_kind: kanban
            filter: null
            position: 400
            bucket_configuration_mode: manual
            bucket_configuration: null
            default_bucket_id: 4
            done_bucket_id: 6
            updated: '2026-12-25T08:36:06Z'
            created: '2026-12-25T08:36:06Z'
        max_permission: 0
        created: '2026-12-25T08:36:06Z'
        updated: '2026-12-25T08:36:06Z'
    evidence:
      - 'api-saved.har.gz entry 2: GET /api/v1/projects/-2'
      - 'api-saved.har.gz entry 57: GET /api/v1/projects/-2'
      - 'ui-subtasks.har.gz entry 76: GET /api/v1/projects/-2'
    example: {path: /api/v1/projects/-2}

  GET /api/v1/projects/-2/views/{view}/tasks:
    verdict: served
    action: list
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    accepts:
      path/view: {values: ['5']}
      query/sort_by[]: {required: true, values: [[position]]}
      query/order_by[]: {required: true, values: [[asc]]}
      query/filter: {values: ['']}
      query/filter_include_nulls: {required: true, values: ['false']}
      query/filter_timezone: {required: true, values: [GMT]}
      query/s: {values: ['']}
      query/expand[]: {required: true, values: [[subtasks, comment_count, is_unread]]}
      query/page: {format: positive}
    effects:
      - action: update
        type: task
        target: =item
        each: =once(where(where(rows("task"), not empty(it.assignees) and not it.done), empty(it["position@listed"])))
        set:
          position@listed: =when(once(min(each(seen(rows("task")), it["position@listed"]))), when(once(min(each(seen(rows("task")), it["position@listed"]))) / (count(once(where(where(rows("task"), not empty(it.assignees) and not it.done), empty(it["position@listed"])))) + 1) < 0.01, unknown("task.position@listed", nth), (once(min(each(seen(rows("task")), it["position@listed"]))) / (count(once(where(where(rows("task"), not empty(it.assignees) and not it.done), empty(it["position@listed"])))) + 1)) * nth), when(count(distinct(each(once(where(where(rows("task"), not empty(it.assignees) and not it.done), empty(it["position@listed"]))), it.index * 65536))) < count(once(where(where(rows("task"), not empty(it.assignees) and not it.done), empty(it["position@listed"])))), nth * 65536, new.index * 65536))
    let:
      ordered: =sort(where(rows("task"), not empty(it.assignees) and not it.done), "position@listed asc")
      found: =when(has(query["expand[]"], "subtasks"), tops(ordered, "related_tasks", "subtask"), ordered)
      total: =count(found)
      size: =page_size(found, 50)
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =when(has(query["expand[]"], "subtasks"), with_filed(agree("paging", slice(found, skip, size), found), "related_tasks", "subtask"), agree("paging", slice(found, skip, size), found))
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =ceil(total / size)
        x-request-id: pTiIWzQwCDMyFPhFhPLMIRxKHKIueYEj
      body: =show("task-5", page)
    evidence:
      - 'api-listed-2.har.gz entry 2: GET /api/v1/projects/-2/views/5/tasks?sort_by[]=position&order_by[]=asc&filter=&filter_include_nulls=false&filter_timezone=G'
      - 'api-rereading.har.gz entry 38: GET /api/v1/projects/-2/views/5/tasks?sort_by[]=position&order_by[]=asc&filter=&filter_include_nulls=false&filter_timezone=G'
      - 'ui-subtasks.har.gz entry 77: GET /api/v1/projects/-2/views/5/tasks?sort_by[]=position&order_by[]=asc&filter=&filter_include_nulls=false&filter_timezone=G'
    example:
      path: /api/v1/projects/-2/views/5/tasks
      query:
        sort_by[]: [position]
        order_by[]: [asc]
        filter: ''
        filter_include_nulls: 'false'
        filter_timezone: GMT
        s: ''
        expand[]: [subtasks, comment_count, is_unread]
        page: '1'

  DELETE /api/v1/projects/{project}:
    verdict: served
    action: delete
    entity: project
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {project: '=row("project", path.project)', this: =project}
    checks:
      - when: =not project
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
    accepts: {path/project: {format: whole}}
    effects: [{action: delete, type: project, target: =this}]
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: KgcHabEcGBlhGjQoFrzihlckrDtlUYAn}
      body: {message: Successfully deleted.}
    evidence:
      - 'api-nesting.har.gz entry 43: DELETE /api/v1/projects/4'
      - 'api-pages.har.gz entry 52: DELETE /api/v1/projects/5'
      - 'ui-tree.har.gz entry 123: DELETE /api/v1/projects/3'
    example: {path: /api/v1/projects/4}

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
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: fotNDjYFVRbnxHRlPdOoXIqmraMlPtJh
          body: {code: 3001, message: This project does not exist.}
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
      - 'api-relations.har.gz entry 396: GET /api/v1/projects/3'
      - 'ui-unsaved.har.gz entry 258: GET /api/v1/projects/5'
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
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: HInSKJvDqMSmlmhKBXwsnFmEwTmFnmCG
          body: {code: 3001, message: This project does not exist.}
    accepts:
      path/project: {format: whole}
      body: {types: [object], required: true}
      body/title: {types: [string], format: filled, required: true, field: title}
      body/description: {types: [string], field: description}
      body/identifier: {required: true, same: =this.identifier, field: identifier}
      body/position: {same: =this.position}
      body/id: {same: =project.id}
      body/hex_color: {same: =this.hex_color, field: hex_color}
      body/parent_project_id: {types: [integer], refers: project, field: parent_project_id}
      body/owner: {same: '=show("user-2", row("user", this.owner))', field: owner}
      body/is_archived: {types: [boolean], field: is_archived}
      body/background_information: {same: =this.background_information, field: background_information}
      body/background_blur_hash: {same: =this.background_blur_hash, field: background_blur_hash}
      body/is_favorite: {same: =this.is_favorite, field: is_favorite}
      body/views: {}
      body/max_permission: {}
      body/created: {field: created}
      body/updated: {field: updated}
      body/tasks: {values: [[]]}
      body/subscription: {values: [null]}
    effects:
      - action: update
        type: project
        name: this
        target: =this
        set:
          parent_project_id: =default(body.parent_project_id, old.parent_project_id)
          is_archived: =default(body.is_archived, old.is_archived)
          title: =body.title
          description: =when(sent(body.description), filled(body.description, old.description), old.description)
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
      - action: update
        type: project
        target: =related("project", "parent_project_id", this.id)
        set:
          is_archived: =body.is_archived
          updated: =when(new.is_archived != old.is_archived, now("YYYY-MM-DDThh:mm:ssZ"), old.updated)
      - action: update
        type: project
        target: =descendants("project", "parent_project_id", related("project", "parent_project_id", this.id))
        set: {is_archived: =body.is_archived, updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: EVgIFHRYJyluMFbvPqwXNWEGBPTeObya}
      body: =show("project", this)
    evidence:
      - 'recording.har entry 75: POST /api/v1/projects/2'
      - 'api-nesting.har.gz entry 104: POST /api/v1/projects/10'
      - 'ui-unsaved.har.gz entry 177: POST /api/v1/projects/5'
    example:
      path: /api/v1/projects/2
      body:
        title: Onboarding quarterly v2
        description: Velvet kitchen onboarding garden travel.
        identifier: WEB
        position: 131072

  GET /api/v1/projects/{project}/projectusers:
    verdict: served
    action: list
    entity: user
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
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
    accepts: {path/project: {format: whole}, query/s: {}, query/page: {format: positive}}
    let:
      found: =agree("order", sort(where(row("user", project.users), empty(query.s) or agree("search", search(query.s, it.username), search(query.s, it.name, it["settings.name"], it.username, it["settings.overdue_tasks_reminders_time"], it["settings.timezone"], it.auth_provider))), "_created asc"), sort(where(row("user", project.users), empty(query.s) or agree("search", search(query.s, it.username), search(query.s, it.name, it["settings.name"], it.username, it["settings.overdue_tasks_reminders_time"], it["settings.timezone"], it.auth_provider))), "_created desc"), sort(where(row("user", project.users), empty(query.s) or agree("search", search(query.s, it.username), search(query.s, it.name, it["settings.name"], it.username, it["settings.overdue_tasks_reminders_time"], it["settings.timezone"], it.auth_provider))), "name nocase asc"))
      total: =count(found)
      size: =page_size(found, 50)
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: FKIutdhxRwckopbIHHdhDYJbSmcJRmQg}
      body: =show("user-2", page)
    evidence:
      - 'api-people.har.gz entry 10: GET /api/v1/projects/1/projectusers?s=de'
      - 'ui-details-2.har.gz entry 117: GET /api/v1/projects/1/projectusers?s=&page=1'
      - 'ui-unsaved.har.gz entry 208: GET /api/v1/projects/3/projectusers?s=demo&page=1'
    example: {path: /api/v1/projects/1/projectusers, query: {s: de}}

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
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: EbqMjCvSgZeOhmREnalecKIsARXqHfbv
          body: {code: 3001, message: This project does not exist.}
    accepts:
      path/project: {format: whole}
      query/filter: {}
      query/s: {}
      query/page: {format: positive}
      query/per_page: {format: positive}
      query/sort_by: {}
      query/order_by: {}
      query/sort_by[]: {}
      query/order_by[]: {}
    let:
      found: '=sort(where(related("task", "project_id", project.id), (empty(query.filter) or matches(it, query.filter, ["* !=", "* <", "* <=", "* =", "* >", "* >=", "assignees in", "labels in", "no equal clocks", "now", "or", "priority in", "priority not in", "project in", "title like"], {"assignees": each(list(row("user", it.assignees)), it.username), "project": it.project_id}, query.filter_include_nulls == "true")) and (empty(query.s) or agree("search", search(query.s, it.title, it.description), search(query.s, it.title, it.description, it.hex_color)))), when(not empty(default(query.sort_by, query["sort_by[]"])) or sent(default(query.order_by, query["order_by[]"])), plus(ordering(default(query.sort_by, query["sort_by[]"]), default(query.order_by, query["order_by[]"]), {"due_date": "due_date empty-last", "id": "id", "priority": "priority", "done": "done", "start_date": "start_date empty-last", "end_date": "end_date empty-last", "index": "index", "percent_done": "percent_done", "project_id": "project_id", "title": "title nocase", "updated": "updated", "created": "created", "relevance": "_created", "repeat_after": "repeat_after", "repeat_mode": "repeat_mode", "cover_image_attachment_id": "cover_image_attachment_id", "is_favorite": "is_favorite", "$schema": "$schema nocase", "max_permission": "max_permission"}), ["_created asc"]), ["_created asc"]))'
      total: =count(found)
      size: =min([default(number(query.per_page), 50), 50])
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =when(not page, 0, ceil(total / size))
        x-request-id: oiVldzXgQrkzEksneunYrZhPAlrEvwYh
      body: =show("task-6", page)
    evidence:
      - 'recording.har entry 10: GET /api/v1/projects/1/tasks'
      - 'api-missing.har.gz entry 26: GET /api/v1/projects/2/tasks'
      - 'api-sorts.har.gz entry 132: GET /api/v1/projects/3/tasks?s=saffron'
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
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: IDQsowyuxuEoMcGTVOQiRWwEZMioNJCw
          body: {code: 3001, message: This project does not exist.}
      - when: =not sent(body.title)
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: tlZUKtrDUGextoqDotRjMUUrhPKlxvib
          body: {code: 4001, message: You must provide at least a task title.}
      - when: =project.is_archived
        answer:
          status: 412
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: wLvcmInhZQOamaTbZYDoEuAcqgpPQuLp
          body: {code: 3008, message: This project is archived. Editing or creating new tasks is not possible.}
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
      body/due_date: {types: ['null', string], format: utc-seconds, field: due_date}
      body/bucket_id: {types: [integer], refers: bucket, field: bucket_id}
      body/done: {types: [boolean], field: done}
      body/max_permission: {values: [null], field: max_permission}
      body/id: {values: [0], field: id}
      body/done_at: {field: done_at}
      body/deleted_at: {values: [null]}
      body/labels: {types: [array], field: labels}
      body/assignees: {types: [array], field: assignees}
      body/start_date: {types: ['null', string], format: date-time, field: start_date}
      body/end_date: {types: ['null', string], format: date-time, field: end_date}
      body/repeat_after: {values: [0], field: repeat_after}
      body/repeat_from_current_date: {values: [false]}
      body/repeat_mode: {values: [0], field: repeat_mode}
      body/reminders: {values: [[]], field: reminders}
      body/parent_task_id: {values: [0]}
      body/hex_color: {types: [string], field: hex_color}
      body/percent_done: {types: [number], field: percent_done}
      body/related_tasks: {types: [object], field: related_tasks}
      body/attachments: {types: [array], field: attachments}
      body/cover_image_attachment_id: {values: [null], field: cover_image_attachment_id}
      body/identifier: {values: ['']}
      body/index: {values: [0], field: index}
      body/is_favorite: {types: [boolean], field: is_favorite}
      body/subscription: {values: [null], field: subscription}
      body/position: {types: [number], field: position}
      body/reactions: {types: [object], field: reactions}
      body/comments: {values: [[]]}
      body/created_by: {types: [object], field: created_by}
      body/created_by/max_permission: {values: [null], field: max_permission}
      body/created_by/id: {values: [0], field: created_by}
      body/created_by/email: {values: ['']}
      body/created_by/username: {values: ['']}
      body/created_by/name: {values: ['']}
      body/created_by/exp: {values: [0]}
      body/created_by/type: {values: [0]}
      body/created_by/created: {field: created}
      body/created_by/updated: {field: updated}
      body/created_by/settings: {types: [object], required: true}
      body/created_by/settings/max_permission: {values: [null], field: max_permission}
      body/created_by/settings/name: {values: ['']}
      body/created_by/settings/email_reminders_enabled: {required: true, values: [true]}
      body/created_by/settings/discoverable_by_name: {values: [false]}
      body/created_by/settings/discoverable_by_email: {values: [false]}
      body/created_by/settings/overdue_tasks_reminders_enabled: {required: true, values: [true]}
      body/created_by/settings/week_start: {values: [0]}
      body/created_by/settings/timezone: {values: ['']}
      body/created_by/settings/language: {required: true, values: [en]}
      body/created_by/settings/frontend_settings: {types: [object], required: true}
      body/created_by/settings/frontend_settings/play_sound_when_done: {required: true, values: [true]}
      body/created_by/settings/frontend_settings/quick_add_magic_mode: {required: true, values: [vikunja]}
      body/created_by/settings/frontend_settings/color_schema: {required: true, values: [auto]}
      body/created_by/settings/frontend_settings/allow_icon_changes: {required: true, values: [true]}
      body/created_by/settings/frontend_settings/filter_id_used_on_overview: {values: [null]}
      body/created_by/settings/frontend_settings/default_view: {required: true, values: [first]}
      body/created_by/settings/frontend_settings/minimum_priority: {required: true, values: [2]}
      body/created_by/settings/frontend_settings/date_display: {required: true, values: [relative]}
      body/created_by/settings/frontend_settings/time_format: {required: true, values: ['24h']}
      body/created_by/settings/frontend_settings/default_task_relation_type: {required: true, values: [related]}
      body/created_by/settings/frontend_settings/background_brightness: {values: [null]}
      body/created_by/settings/frontend_settings/always_show_bucket_task_count: {values: [false]}
      body/created_by/settings/frontend_settings/show_last_viewed: {required: true, values: [true]}
      body/created_by/settings/frontend_settings/sidebar_width: {values: [null]}
      body/created_by/settings/frontend_settings/comment_sort_order: {required: true, values: [asc]}
      body/created_by/settings/frontend_settings/desktop_quick_entry_shortcut:
        required: true
        values: [CmdOrCtrl+Shift+A]
      body/created_by/settings/frontend_settings/quick_add_default_reminders: {values: [[]]}
      body/created_by/settings/extra_settings_links: {values: [{}]}
      body/created_by/bot_owner_id: {values: [0]}
      body/created: {field: created}
      body/updated: {field: updated}
      body/project_id: {types: [integer], refers: project, field: project_id}
      body/buckets: {values: [[]]}
      body/reminder_dates: {values: [null]}
    effects:
      - action: create
        type: task
        name: this
        set:
          id: =next("task.id")
          subscription: =absent
          project_id: =default(body.project_id, project.id)
          created_by: 1
          reminders: null
          hex_color: =default(body.hex_color, "")
          priority: =default(body.priority, 0)
          percent_done: =default(body.percent_done, 0)
          index: =next("task.index", new.project_id)
          assignees: =default(body.assignees, [])
          labels: =default(body.labels, [])
          related_tasks: =default(body.related_tasks, {})
          position: =filled(min(each(seen(related("task", "project_id", new.project_id)), known(it.position))) / 2, new.index * 65536)
          position@gantt: =filled(min(each(seen(related("task", "project_id", new.project_id)), known(it["position@gantt"]))) / 2, new.index * 65536)
          is_favorite: =default(body.is_favorite, false)
          title: =body.title
          due_date: =filled(body.due_date, "0001-01-01T00:00:00Z")
          start_date: =filled(clock(body.start_date, "YYYY-MM-DDThh:mm:ssZ"), "0001-01-01T00:00:00Z")
          end_date: =filled(clock(body.end_date, "YYYY-MM-DDThh:mm:ssZ"), "0001-01-01T00:00:00Z")
          description: =default(body.description, "")
          attachments: null
          reactions: null
          repeat_after: 0
          repeat_mode: 0
          cover_image_attachment_id: 0
          max_permission: 2
          done_at: '0001-01-01T00:00:00Z'
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          $schema: http://127.0.0.1:3456/api/v2/schemas/TaskReadOneBody.json
          bucket_id: =when(blank(body.bucket_id), when(body.done, one(where(related("view", "project_id", new.project_id), it.done_bucket_id)).done_bucket_id, one(where(related("view", "project_id", new.project_id), it.default_bucket_id)).default_bucket_id), body.bucket_id)
          done: =when(blank(body.done), when(row("bucket", new.bucket_id).title == "Done", true, false), body.done)
          position@kanban: =filled(when(new.done and not body.done, new.index * 65536, filled(min(each(seen(related("task", "project_id", new.project_id)), known(it["position@kanban"]))) / 2, new.index * 65536)), unknown("task.position@kanban", 4096))
          position@listed: null
      - {action: update, type: project, target: =project, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: axudDUGCaexjADSxqqJBuoEUwwHmalJR}
      body: =show("task-12", this)
    evidence:
      - 'recording.har entry 43: PUT /api/v1/projects/2/tasks'
      - 'api-nesting.har.gz entry 5: PUT /api/v1/projects/4/tasks'
      - 'ui-unsaved.har.gz entry 34: PUT /api/v1/projects/4/tasks'
    example:
      path: /api/v1/projects/2/tasks
      body:
        title: Studio engine
        description: Kitchen rollout ledger winter marble parcel.
        priority: 5
        due_date: '2032-02-14T12:00:00Z'

  GET /api/v1/projects/{project}/views:
    verdict: served
    action: list
    entity: view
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
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
    accepts: {path/project: {format: whole}}
    let:
      found: =related("view", "project_id", project.id)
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
        x-pagination-total-pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
        x-request-id: mVlcgPIsocXEkfPDSLQATXtbeZnhIrgO
      body: =show("view", page)
    evidence:
      - 'api-start.har.gz entry 7: GET /api/v1/projects/1/views'
      - 'api-start.har.gz entry 18: GET /api/v1/projects/2/views'
      - 'api-start.har.gz entry 29: GET /api/v1/projects/3/views'
    example: {path: /api/v1/projects/1/views}

  GET /api/v1/projects/{project}/views/{view}:
    verdict: served
    action: read
    entity: view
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
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
    accepts: {path/project: {format: whole}, path/view: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-max-permission: '2'
        x-request-id: diRqdusvwQFCNjPlOPbattlOrdEzvuvT
      body: =show("view", view)
    evidence:
      - 'api-start.har.gz entry 8: GET /api/v1/projects/1/views/1'
      - 'api-start.har.gz entry 21: GET /api/v1/projects/2/views/10'
      - 'api-start.har.gz entry 35: GET /api/v1/projects/3/views/16'
    example: {path: /api/v1/projects/1/views/1}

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
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
      - when: =has(["gantt", "list", "table"], view.view_kind)
        reason: fixed-value
        detail: No recorded call lists these where the view's `view_kind` is gantt or list or table.
    accepts: {path/project: {format: whole}, path/view: {format: whole}, query/page: {format: positive}}
    let:
      found: =seen(related("bucket", "project_view_id", view.id))
      gap: '=unseen("bucket", "project_view_id", view.id, signature("page"), {"2/12?": [0, null], "3/16?": [0, null], "4/20?": [0, null], "5/24?": [0, null], "1/4?": [0, null], "6/28?": [0, null]})'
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
      - 'ui-details-2.har.gz entry 104: GET /api/v1/projects/1/views/4/buckets?page=1'
      - 'ui-unsaved.har.gz entry 289: GET /api/v1/projects/1/views/4/buckets?page=1'
    example: {path: /api/v1/projects/2/views/12/buckets, query: {page: '1'}}

  POST /api/v1/projects/{project}/views/{view}/buckets/{bucket}/tasks:
    verdict: served
    action: update
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find:
      project: =row("project", path.project)
      view: =one(where(list(row("view", path.view)), has(it.project_id, project.id)))
      bucket: =one(where(list(row("bucket", path.bucket)), has(row("view", it.project_view_id).project_id, project.id) and has(it.project_view_id, view.id)))
      this: =row("task", body.task_id)
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
      - when: =not bucket
        reason: unknown-reference
        detail: The bucket that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This bucket does not exist.}
      - when: =not this
        reason: unknown-reference
        detail: The entity that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =this.project_id != project.id
        reason: unrecorded-error
        detail: No recording shows this call for a task that belongs to another project.
      - when: =this.bucket_id == bucket.id
        reason: unrecorded-error
        detail: No recording shows this call for a task that is in this bucket already.
    accepts:
      path/project: {format: whole}
      path/view: {format: whole}
      path/bucket: {format: whole}
      body: {types: [object], required: true}
      body/task_id: {types: [integer], required: true, refers: task}
      body/max_permission: {values: [null], same: =this.max_permission, field: max_permission}
      body/bucket_id: {types: [integer], refers: bucket, field: bucket_id}
      body/project_view_id: {types: [integer], refers: view}
      body/project_id: {same: =project.id}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set:
          bucket_id: =default(body.bucket_id, bucket.id)
          done: =when(row("bucket", new.bucket_id).title == "Done", true, false)
          done_at: =when(new.done, filled(old.done_at, now("YYYY-MM-DDThh:mm:ssZ")), "0001-01-01T00:00:00Z")
          updated: =when(new.done != old.done, now("YYYY-MM-DDThh:mm:ssZ"), old.updated)
      - action: update
        type: project
        target: =project
        set: {updated: '=when(this.done != before.done, now("YYYY-MM-DDThh:mm:ssZ"), old.updated)'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: VJvTvYnjiGomXTWpvKINDjmVmoUDmiJV}
      body:
        bucket_id: =default(body.bucket_id, bucket.id)
        bucket: =show("bucket-4", bucket)
        task_id: =body.task_id
        project_view_id: =default(body.project_view_id, row("bucket", this.bucket_id).project_view_id)
        task: =show("task-13", this)
    evidence:
      - 'api-cards.har.gz entry 16: POST /api/v1/projects/2/views/12/buckets/8/tasks'
      - 'api-mixed.har.gz entry 22: POST /api/v1/projects/3/views/16/buckets/11/tasks'
      - 'ui-subtasks.har.gz entry 27: POST /api/v1/projects/3/views/16/buckets/11/tasks'
    example: {path: /api/v1/projects/2/views/12/buckets/8/tasks, body: {task_id: 2}}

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
    when: =not view.view_kind == "kanban"
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not view
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
      - when: '=query == {"sort_by[]": ["priority"], "order_by[]": ["desc"], "filter": "line", "filter_include_nulls": "false", "filter_timezone": "GMT", "s": "", "expand[]": ["subtasks", "comment_count", "is_unread"], "page": "1"} and path == {"project": "4", "view": "17"}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: SdyvSEYLWospeVasmswHASBQPGLrrVjW
          body:
            code: 4024
            message: '=text("The filter expression ''(", query.filter, ") && (done = ''", query.filter_include_nulls, "'')'' is invalid: invalid or incomplete filter expression")'
    accepts:
      path/project: {format: whole}
      path/view: {format: whole}
      query/sort_by[]: {}
      query/order_by[]: {}
      query/filter: {}
      query/filter_include_nulls: {values: ['false']}
      query/filter_timezone: {values: [GMT]}
      query/s: {}
      query/expand[]: {values: [[subtasks, comment_count, is_unread], [subtasks], [comment_count, is_unread]]}
      query/page: {format: positive}
      query/sort_by: {}
      query/order_by: {}
      query/per_page: {format: positive}
      query/expand: {values: [subtasks]}
    let:
      ordered: '=sort(where(related("task", "project_id", project.id), matches(it, view.filter.filter) and (empty(query.filter) or matches(it, query.filter, ["* !=", "* <", "* <=", "* =", "* >", "* >=", "assignees in", "labels in", "no equal clocks", "now", "or", "priority in", "priority not in", "project in", "title like"], {"project": it.project_id, "assignees": each(list(row("user", it.assignees)), it.username)}, query.filter_include_nulls == "true")) and (empty(query.s) or agree("search", search(query.s, it.title, it.description), search(query.s, it.title, it.description, it.hex_color)))), each(when(not empty(default(query.sort_by, query["sort_by[]"])) or sent(default(query.order_by, query["order_by[]"])), plus(ordering(default(query.sort_by, query["sort_by[]"]), default(query.order_by, query["order_by[]"]), {"due_date": "due_date empty-last", "id": "id", "priority": "priority", "done": "done", "start_date": "start_date empty-last", "end_date": "end_date empty-last", "index": "index", "percent_done": "percent_done", "project_id": "project_id", "title": "title nocase", "updated": "updated", "created": "created", "relevance": "_created", "repeat_after": "repeat_after", "repeat_mode": "repeat_mode", "cover_image_attachment_id": "cover_image_attachment_id", "is_favorite": "is_favorite", "$schema": "$schema nocase", "max_permission": "max_permission", "position": "position empty-last"}), ["position empty-high asc"]), ["position empty-high asc"]), replace(it, "position ", when(has(["gantt", "table"], view.view_kind), "position@gantt ", "position "))))'
      found: =when(has(query.expand, "subtasks") or has(query["expand[]"], "subtasks"), tops(ordered, "related_tasks", "subtask"), ordered)
      total: =count(found)
      size: =min([default(number(query.per_page), 50), 50])
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =when(has(query.expand, "subtasks") or has(query["expand[]"], "subtasks"), with_filed(slice(found, skip, size), "related_tasks", "subtask"), slice(found, skip, size))
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =when(not page, 0, ceil(total / size))
        x-request-id: hKyUDOYHLmkKdlrcItJvHMoWHFsWCdgo
      body: =show("task-7", page)
    gaps:
      - reason: fixed-value
        field: due_date
        detail: No rule explains what a filter makes of a `due_date` that equals its bound.
        calls:
          - 'api-filters.har.gz entry 86: GET /api/v1/projects/3/views/13/tasks?filter=due_date+%21%3D+2032-08-13T12:00:00Z'
        record: Record GET /api/v1/projects/{project}/views/{view}/tasks again.
    evidence:
      - 'ui.har entry 11: GET /api/v1/projects/2/views/9/tasks?sort_by[]=position&order_by[]=asc&filter=&filter_include_nulls=false&filter_timezone=GM'
      - 'api-rereading.har.gz entry 56: GET /api/v1/projects/3/views/15/tasks'
      - 'ui-unsaved.har.gz entry 297: GET /api/v1/projects/5/views/23/tasks'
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
    otherwise:
      verdict: served
      action: list
      entity: bucket
      credentials: [authorization]
      unauthorized:
        status: 401
        headers:
          cache-control: no-store
          content-type: application/json
          x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri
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
              x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
            body: {code: 3001, message: This project does not exist.}
        - when: =not view
          reason: unknown-reference
          detail: The view that the call names does not exist, and no recording shows this route's answer to that.
          guess:
            status: 404
            headers:
              cache-control: no-store
              content-type: application/json
              x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
            body: {code: 3014, message: This project view does not exist.}
      accepts:
        path/project: {format: whole}
        path/view: {format: whole}
        query/per_page: {format: positive}
        query/page: {format: positive}
        query/s: {}
        query/filter: {}
        query/filter_include_nulls: {values: ['false']}
        query/expand[]: {values: [[comment_count, is_unread]]}
      let:
        found: =seen(related("bucket", "project_view_id", view.id))
        gap: '=unseen("bucket", "project_view_id", view.id, signature(), {"1/4?": [0, null], "2/12?": [0, null], "3/16?": [0, null], "2/12?per_page=1": [0, null], "3/16?per_page=1": [0, null], "2/12?page=2&per_page=1": [0, null], "3/16?page=2&per_page=1": [0, null], "2/12?per_page=2": [0, null], "3/16?per_page=2": [0, null], "2/12?page=2&per_page=2": [0, null], "3/16?page=2&per_page=2": [0, null], "2/12?s=ledger": [0, null], "3/16?s=ledger": [0, null], "3/16?s=studio": [0, null], "2/12?filter=priority+%3E+0": [0, null], "3/16?filter=priority+%3E+0": [0, null], "2/12?filter=done+%3D+false": [0, null], "3/16?filter=done+%3D+false": [0, null], "2/12?filter=done+%3D+true&page=1&per_page=25": [0, null], "3/16?filter=done+%3D+true&page=1&per_page=25": [0, null], "2/12?per_page=1&s=saffron": [0, null], "3/16?per_page=1&s=saffron": [0, null], "2/12?s=copper": [0, null], "3/16?s=copper": [0, null], "3/16?s=parcel": [0, null], "3/16?s=HOME": [0, null], "3/16?s=budget": [0, null], "4/20?expand%5B%5D=comment_count&expand%5B%5D=is_unread&filter=&filter_include_nulls=false&page=1&per_page=25&s=": [0, null], "2/12?expand%5B%5D=comment_count&expand%5B%5D=is_unread&filter=&filter_include_nulls=false&page=1&per_page=25&s=": [0, null], "3/16?expand%5B%5D=comment_count&expand%5B%5D=is_unread&filter=&filter_include_nulls=false&page=1&per_page=25&s=": [0, null], "5/24?": [0, null]})'
        total: =count(found) + gap[0]
        size: =page_size(found, 50)
        skip: 0
        page: =agree("paging", slice(found, skip, size), found)
      answer:
        status: 200
        headers:
          cache-control: no-store
          content-type: application/json
          x-pagination-result-count: =count(page)
          x-pagination-total-pages: =ceil(total / min([default(number(query.per_page), 50), 50]))
          x-request-id: TvItLtReVArAVoNSGAwgKWMSBupjjTxy
        body: =show("bucket-3", page)
      evidence:
        - 'api-adding.har.gz entry 5: GET /api/v1/projects/1/views/4/tasks'
        - 'api-moving.har.gz entry 232: GET /api/v1/projects/4/views/20/tasks'
        - 'ui-unsaved.har.gz entry 298: GET /api/v1/projects/5/views/24/tasks'
      example: {path: /api/v1/projects/1/views/4/tasks}

  GET /api/v1/tasks:
    verdict: served
    action: list
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    checks:
      - when: '=query == {"filter": "sorrel = 1"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: vZwYSbzvlywGiRFYvxkNtefwmTYFRWFp
          body: {code: 4016, message: The task field 'sorrel' is invalid.}
      - when: '=query == {"filter": "priority > iris"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: AXYGDUIFOnpPTgdPDScDauAKKMbavArj
          body: {code: 4019, message: The task filter value 'iris' for field 'priority' is invalid.}
      - when: '=query == {"filter": "olive = 1"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: uBNObBaICrRvSVYfueOdpfNOEWKFloOU
          body: {code: 4016, message: The task field 'olive' is invalid.}
      - when: '=query == {"filter": "priority > reed"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: LdGEwJRZhcbiQoDSPwWrVEiMeXkpQeft
          body: {code: 4019, message: The task filter value 'reed' for field 'priority' is invalid.}
      - when: '=query == {"filter": "priority > olive"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ymEIayiYyVgRsqvRmhWTeSdhEnAcierx
          body: {code: 4019, message: The task filter value 'olive' for field 'priority' is invalid.}
      - when: '=query == {"sort_by": "ember"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: SapFwHOPmiNjMAXyHiKmOjCCDOCixmwT
          body: {code: 4016, message: '=text("The task field ''", query.sort_by, "'' is invalid.")'}
      - when: '=query == {"sort_by": "fjord"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: jDaoBQkrvOXJCxfDiMJZCAXSEYUWGzyX
          body: {code: 4016, message: '=text("The task field ''", query.sort_by, "'' is invalid.")'}
      - when: '=query == {"sort_by": "sorrel"} and path == {}'
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: yvrQQcvLyveMreMOvMjlwlXTwIaUbJbs
          body: {code: 4016, message: '=text("The task field ''", query.sort_by, "'' is invalid.")'}
    accepts:
      query/per_page: {format: positive}
      query/page: {format: positive}
      query/s: {}
      query/sort_by[]: {}
      query/order_by[]: {}
      query/filter: {}
      query/filter_include_nulls: {values: ['true', 'false']}
      query/expand[]: {values: [[comment_count, is_unread]]}
      query/filter_timezone: {values: [GMT]}
      query/sort_by: {}
      query/order_by: {}
    let:
      found: '=sort(where(rows("task"), (empty(query.s) or agree("search", search(query.s, it.title, it.description), search(query.s, it.title, it.description, it.hex_color, it.identifier))) and (empty(query.filter) or matches(it, query.filter, ["* !=", "* <", "* <=", "* =", "* >", "* >=", "assignees in", "labels in", "no equal clocks", "now", "or", "priority in", "priority not in", "project in", "title like"], {"project": it.project_id, "assignees": each(list(row("user", it.assignees)), it.username)}, query.filter_include_nulls == "true")) and not row("project", it.project_id).is_archived), when(not empty(default(query.sort_by, query["sort_by[]"])) or sent(default(query.order_by, query["order_by[]"])), plus(ordering(default(query.sort_by, query["sort_by[]"]), default(query.order_by, query["order_by[]"]), {"due_date": "due_date empty-last", "id": "id", "priority": "priority", "done": "done", "start_date": "start_date empty-last", "end_date": "end_date empty-last", "index": "index", "percent_done": "percent_done", "project_id": "project_id", "title": "title nocase", "updated": "updated", "created": "created", "relevance": "_created", "repeat_after": "repeat_after", "repeat_mode": "repeat_mode", "cover_image_attachment_id": "cover_image_attachment_id", "is_favorite": "is_favorite", "$schema": "$schema nocase", "max_permission": "max_permission"}), ["_created asc"]), ["_created asc"]))'
      total: =count(found)
      size: =min([default(number(query.per_page), 50), 50])
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(page)
        x-pagination-total-pages: =when(not page, 0, ceil(total / size))
        x-request-id: cYGWnuLCpUIPklvoqgtZwcnlYUkneibM
      body: =show("task-8", page)
    gaps:
      - reason: fixed-value
        field: due_date
        detail: No rule explains what a filter makes of a `due_date` that equals its bound.
        calls: ['api-filters.har.gz entry 20: GET /api/v1/tasks?filter=due_date+%3D+2030-06-05T11:00:00Z']
        record: Record GET /api/v1/tasks again.
    evidence:
      - 'recording.har entry 39: GET /api/v1/tasks'
      - 'api-sorts.har.gz entry 23: GET /api/v1/tasks?sort_by=created&order_by=desc'
      - 'ui-unsaved.har.gz entry 290: GET /api/v1/tasks'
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
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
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
      - 'api-listed-2.har.gz entry 38: DELETE /api/v1/tasks/1'
      - 'ui-boards.har.gz entry 113: DELETE /api/v1/tasks/9'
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
      body: =show("task-2", task)
    evidence:
      - 'recording.har entry 13: GET /api/v1/tasks/1'
      - 'api-relations.har.gz entry 244: GET /api/v1/tasks/4'
      - 'ui-unsaved.har.gz entry 302: GET /api/v1/tasks/12?expand[]=reactions&expand[]=comments&expand[]=is_unread&expand[]=buckets'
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
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: LmYggYLjfIgumMgxJiWrPbjiGffWtmVx
          body: {code: 4002, message: This task does not exist}
    accepts:
      path/task: {format: whole}
      body: {types: [object], required: true}
      body/id: {same: =task.id}
      body/title: {types: [string], field: title}
      body/description: {types: [string], field: description}
      body/done: {types: [boolean], field: done}
      body/done_at: {types: ['null', string], format: date-time, field: done_at}
      body/due_date: {types: ['null', string], format: date-time, field: due_date}
      body/reminders: {types: [array, 'null'], field: reminders}
      body/reminders/*: {types: [object]}
      body/project_id: {types: [integer], refers: project, field: project_id}
      body/repeat_after: {same: =this.repeat_after, field: repeat_after}
      body/repeat_mode: {same: =this.repeat_mode, field: repeat_mode}
      body/priority: {types: [integer], field: priority}
      body/start_date: {types: ['null', string], format: date-time, field: start_date}
      body/end_date: {types: ['null', string], format: date-time, field: end_date}
      body/assignees: {types: [array, 'null'], field: assignees}
      body/assignees/*: {types: [object]}
      body/labels: {types: [array, 'null'], field: labels}
      body/labels/*: {types: [object]}
      body/hex_color: {types: [string], field: hex_color}
      body/percent_done: {types: [number], field: percent_done}
      body/identifier: {types: [string]}
      body/index: {types: [integer], field: index}
      body/related_tasks: {types: ['null', object], field: related_tasks}
      body/attachments: {same: =this.attachments, field: attachments}
      body/cover_image_attachment_id: {same: =this.cover_image_attachment_id, field: cover_image_attachment_id}
      body/is_favorite: {same: =this.is_favorite, field: is_favorite}
      body/created: {types: [string], format: date-time, field: created}
      body/updated: {field: updated}
      body/bucket_id: {types: [integer], field: bucket_id}
      body/position: {types: [number], field: position}
      body/reactions: {types: ['null', object], field: reactions}
      body/created_by: {types: ['null', object], field: created_by}
      body/max_permission: {values: [2, null], same: =this.max_permission, field: max_permission}
      body/deleted_at: {values: [null]}
      body/repeat_from_current_date: {values: [false]}
      body/parent_task_id: {values: [0]}
      body/subscription: {types: ['null', object], field: subscription}
      body/comments: {values: [[]], same: '=show("comment-2", sort(row("comment", this.comments), "_created asc"))'}
      body/buckets: {}
      body/reminder_dates: {values: [null]}
      body/comment_count: {types: [integer]}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set:
          project_id: =default(body.project_id, old.project_id)
          hex_color: =default(body.hex_color, "")
          priority: =default(body.priority, 0)
          percent_done: =default(body.percent_done, 0)
          done: =default(body.done, false)
          due_date: =when(sent(body.due_date), filled(clock(body.due_date, "YYYY-MM-DDThh:mm:ssZ"), "0001-01-01T00:00:00Z"), "0001-01-01T00:00:00Z")
          start_date: =when(sent(body.start_date), filled(clock(body.start_date, "YYYY-MM-DDThh:mm:ssZ"), "0001-01-01T00:00:00Z"), "0001-01-01T00:00:00Z")
          end_date: =when(sent(body.end_date), filled(clock(body.end_date, "YYYY-MM-DDThh:mm:ssZ"), "0001-01-01T00:00:00Z"), "0001-01-01T00:00:00Z")
          title: =default(body.title, old.title)
          description: =default(body.description, "")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          bucket_id: =when(new.project_id != old.project_id, when(agree("bucket_id", not (not new.done), not (not body.done)), one(where(related("view", "project_id", new.project_id), it.done_bucket_id)).done_bucket_id, one(where(related("view", "project_id", new.project_id), it.default_bucket_id)).default_bucket_id), when(new.done != old.done, when(agree("bucket_id", not (not new.done), not (not body.done)), one(where(related("view", "project_id", new.project_id), it.done_bucket_id)).done_bucket_id, one(where(related("view", "project_id", new.project_id), it.default_bucket_id)).default_bucket_id), old.bucket_id))
          reminders: '=when(blank(body.reminders), null, each(body.reminders, {"reminder": clock(it.reminder, "YYYY-MM-DDThh:mm:ssZ"), "relative_period": filled(it.relative_period, 0), "relative_to": filled(it.relative_to, "")}))'
          position@gantt: =when(new.project_id != old.project_id, null, old["position@gantt"])
          index: =when(new.project_id != old.project_id, give_back("task.index", old.project_id, old.index, next("task.index", new.project_id)), old.index)
          position: =when(new.project_id != old.project_id, null, old.position)
          position@kanban: =when(new.project_id != old.project_id, when(blank(body.position), filled(min(each(seen(related("task", "project_id", new.project_id)), known(it["position@kanban"]))) / 2, new.index * 65536), body.position), when(new.done != old.done, when(blank(body.position), filled(body.index * 65536, 0), body.position), old["position@kanban"]))
          done_at: =when(new.done, filled(old.done_at, now("YYYY-MM-DDThh:mm:ssZ")), "0001-01-01T00:00:00Z")
          position@listed: =when(new.project_id != old.project_id, null, old["position@listed"])
      - action: update
        type: project
        target: =row("project", this.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - action: update
        type: project
        target: =row("project", before.project_id)
        when: =before.project_id != this.project_id
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ozSfpHLzYUZJsezLdoMftjtCzBMgMQui}
      body: =show("task-9", this)
    evidence:
      - 'recording.har entry 47: POST /api/v1/tasks/2'
      - 'api-ticking.har.gz entry 124: POST /api/v1/tasks/1'
      - 'ui-unsaved.har.gz entry 288: POST /api/v1/tasks/12'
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

  GET /api/v1/tasks/{task}/assignees:
    verdict: served
    action: list
    entity: user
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
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
    accepts: {path/task: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(agree("order of assignees", sort(row("user", task.assignees), "_created asc"), sort(row("user", task.assignees), "name nocase asc"), row("user", task.assignees)))
        x-pagination-total-pages: =when(count(agree("order of assignees", sort(row("user", task.assignees), "_created asc"), sort(row("user", task.assignees), "name nocase asc"), row("user", task.assignees))), 1, 0)
        x-request-id: OXjHDTJqiIXWpBzcNrhEYyPWmkLXyZqg
      body: =show("user", agree("order of assignees", sort(row("user", task.assignees), "_created asc"), sort(row("user", task.assignees), "name nocase asc"), row("user", task.assignees)))
    evidence:
      - 'api-people.har.gz entry 12: GET /api/v1/tasks/16/assignees'
      - 'api-start.har.gz entry 48: GET /api/v1/tasks/2/assignees'
      - 'api-start.har.gz entry 88: GET /api/v1/tasks/12/assignees'
    example: {path: /api/v1/tasks/16/assignees}

  PUT /api/v1/tasks/{task}/assignees:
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
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =count(row("user", list(body.user_id))) < count(distinct(list(body.user_id)))
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: nGwzcfXcDKOhDexEQCnsZkBOldJXkqLp
          body: {code: 1005, message: The user does not exist.}
      - when: =has(this.assignees, body.user_id)
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: SflHxmDZrvhitGmjthZOaDyHyrGeCuLA
          body: {code: 4021, message: This user is already assigned to that task.}
      - when: =has(this.assignees, body.user_id)
        reason: unrecorded-error
        detail: No recording shows this call for entities that are already linked.
    accepts:
      path/task: {format: whole}
      body: {types: [object], required: true}
      body/user_id: {types: [integer], required: true, refers: user}
      body/max_permission: {values: [null], same: =this.max_permission, field: max_permission}
      body/created: {values: ['1970-01-01T00:00:00.000Z'], field: created}
      body/task_id: {types: [integer], refers: task}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set: {assignees: '=plus(old.assignees, body.user_id)', updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - action: create
        type: subscription
        name: new_subscription
        when: =not this.subscription
        set:
          id: =next("subscription.id")
          entity_id: =default(body.task_id, task.id)
          entity: task
          created: =now("YYYY-MM-DDThh:mm:ssZ")
      - {action: update, type: task, target: =this, when: =new_subscription, set: {subscription: =new_subscription.id}}
      - action: update
        type: project
        target: =row("project", this.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: mnekpYEjfICdXLtlnbLvNFaGRMZZhrez}
      body:
        user_id: =body.user_id
        created: =when(sent(body.created), "1970-01-01T00:00:00Z", "0001-01-01T00:00:00Z")
    gaps:
      - reason: unseen-entities
        field: user
        detail: The answer depends on entities of the type user that no recording lists.
        calls: ['api-errors.har.gz entry 13: PUT /api/v1/tasks/10/assignees']
        record: 'Record the whole list of user, every page and without filters: at the start, and below each new parent.'
    evidence:
      - 'api-filters.har.gz entry 10: PUT /api/v1/tasks/3/assignees'
      - 'api-people.har.gz entry 11: PUT /api/v1/tasks/16/assignees'
      - 'ui-unsaved.har.gz entry 209: PUT /api/v1/tasks/12/assignees'
    example: {path: /api/v1/tasks/3/assignees, body: {user_id: 1}}

  DELETE /api/v1/tasks/{task}/assignees/{assignee}:
    verdict: served
    action: act
    entity: user
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find: {task: '=row("task", path.task)', assignee: '=row("user", path.assignee)', this: =assignee}
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =not assignee
        reason: unknown-reference
        detail: The assignee that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This user does not exist.}
      - when: =not has(task.assignees, assignee.id)
        reason: unrecorded-error
        detail: No recording shows this call for entities that are not linked.
    accepts: {path/task: {format: whole}, path/assignee: {format: whole}}
    effects:
      - {action: update, type: user, name: this, target: =this}
      - action: update
        type: task
        target: =task
        set: {assignees: '=without(old.assignees, assignee.id)', updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - action: update
        type: project
        target: =row("project", task.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: hDbRolhPFEzkuzJUUacDuHVhQIiEuces}
      body: {message: Successfully deleted.}
    evidence:
      - 'api-listed.har.gz entry 15: DELETE /api/v1/tasks/1/assignees/1'
      - 'api-subscribing.har.gz entry 21: DELETE /api/v1/tasks/3/assignees/1'
      - 'ui-unsaved.har.gz entry 246: DELETE /api/v1/tasks/12/assignees/1'
    example: {path: /api/v1/tasks/1/assignees/1}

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
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: AWJSXdjtIxEKcWtifZcYEiFKAxVtAaQi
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
      - 'api-people.har.gz entry 7: GET /api/v1/tasks/15/comments'
      - 'api-start.har.gz entry 86: GET /api/v1/tasks/12/comments'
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
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: qoigmOUqVBsgqDOErpRMgpBDBnGYEwRi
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
      body/author/created: {field: created}
      body/author/updated: {field: updated}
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
      body/created: {field: created}
      body/updated: {field: updated}
    effects:
      - action: create
        type: comment
        name: this
        set:
          id: =next("comment.id")
          author: 1
          task: =default(body.task_id, task.id)
          comment: =body.comment
          reactions: null
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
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
      - 'api-people.har.gz entry 60: PUT /api/v1/tasks/1/comments'
      - 'ui-unsaved.har.gz entry 190: PUT /api/v1/tasks/12/comments'
    example: {path: /api/v1/tasks/3/comments, body: {comment: Winter marble engine ticket timber garden onboarding.}}

  DELETE /api/v1/tasks/{task}/comments/{comment}:
    verdict: served
    action: delete
    entity: comment
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find:
      task: =row("task", path.task)
      comment: =one(where(list(row("comment", path.comment)), has(it.task, task.id)))
      this: =comment
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =not comment
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mwuJZFjkkrqZlZsdvuxOYXTLlkmCGPIN
          body: {code: 4015, message: This task comment does not exist}
    accepts: {path/task: {format: whole}, path/comment: {format: whole}}
    effects:
      - {action: update, type: task, target: =task, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
      - action: update
        type: project
        target: =row("project", task.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - {action: delete, type: comment, target: =this}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: LXNNTexMCRImLKCrpLxeufIUGeClOjGn}
      body: {message: Successfully deleted.}
    evidence:
      - 'api-people.har.gz entry 6: DELETE /api/v1/tasks/15/comments/5'
      - 'api-people.har.gz entry 65: DELETE /api/v1/tasks/1/comments/7'
      - 'ui-details.har.gz entry 144: DELETE /api/v1/tasks/15/comments/6'
    example: {path: /api/v1/tasks/15/comments/5}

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
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =not comment
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iwjgmyZyrzZlzAHKvXuraVEaNLBlZWwe
          body: {code: 4015, message: This task comment does not exist}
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
      - 'recording.har entry 64: GET /api/v1/tasks/3/comments/5'
      - 'api-people.har.gz entry 63: GET /api/v1/tasks/1/comments/7'
    example: {path: /api/v1/tasks/1/comments/1}

  POST /api/v1/tasks/{task}/comments/{comment}:
    verdict: served
    action: update
    entity: comment
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find:
      task: =row("task", path.task)
      comment: =one(where(list(row("comment", path.comment)), has(it.task, task.id)))
      this: =comment
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =not comment
        reason: unknown-reference
        detail: The comment that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mwuJZFjkkrqZlZsdvuxOYXTLlkmCGPIN
          body: {code: 4015, message: This task comment does not exist}
    accepts:
      path/task: {format: whole}
      path/comment: {format: whole}
      body: {types: [object], required: true}
      body/comment: {types: [string], format: filled, required: true, field: comment}
      body/max_permission: {values: [null]}
      body/id: {same: =comment.id}
      body/task_id: {same: =task.id}
      body/author: {types: ['null', object], field: author}
      body/reactions: {types: ['null', object], field: reactions}
      body/created: {types: [string], format: date-time, field: created}
      body/updated: {field: updated}
    effects:
      - action: update
        type: comment
        name: this
        target: =this
        set: {comment: =body.comment, updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - {action: update, type: task, target: =task, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
      - action: update
        type: project
        target: =row("project", task.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: fuHMluKimWisaRgDufEBiOTKNBoeMOlG}
      body: =show("comment-3", this)
    evidence:
      - 'api-people.har.gz entry 3: POST /api/v1/tasks/15/comments/5'
      - 'api-people.har.gz entry 62: POST /api/v1/tasks/1/comments/7'
      - 'ui-details.har.gz entry 140: POST /api/v1/tasks/15/comments/6'
    example: {path: /api/v1/tasks/15/comments/5, body: {comment: Juniper quartz fjord thistle cedar}}

  GET /api/v1/tasks/{task}/labels:
    verdict: served
    action: list
    entity: label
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
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
    accepts: {path/task: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        x-pagination-result-count: =count(agree("order of labels", sort(row("label", task.labels), "_created asc"), row("label", task.labels)))
        x-pagination-total-pages: =when(count(agree("order of labels", sort(row("label", task.labels), "_created asc"), row("label", task.labels))), 1, 0)
        x-request-id: YLNCbFOSYWwQFMJKSYliTagDQHIGgynR
      body: =show("label", agree("order of labels", sort(row("label", task.labels), "_created asc"), row("label", task.labels)))
    evidence:
      - 'api-people.har.gz entry 20: GET /api/v1/tasks/11/labels'
      - 'api-start.har.gz entry 42: GET /api/v1/tasks/1/labels'
      - 'api-start.har.gz entry 87: GET /api/v1/tasks/12/labels'
    example: {path: /api/v1/tasks/11/labels}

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
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: YeZpkdTndzzQSQIWgBWRxSCEYPVjgZWY
          body: {code: 4002, message: This task does not exist}
      - when: =count(row("label", list(body.label_id))) < count(distinct(list(body.label_id)))
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iPxNywczMfYzmnthBNJMtyzDhofIPizJ
          body: {code: 8002, message: This label does not exist.}
      - when: =has(this.labels, body.label_id)
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: scJunKJBdcmrKrBypOknfWpKOJfAMDqa
          body: {code: 8001, message: This label already exists on the task.}
    accepts:
      path/task: {format: whole}
      body: {types: [object], required: true}
      body/label_id: {types: [integer], required: true, refers: label, field: labels}
      body/max_permission: {values: [null], same: =this.max_permission, field: max_permission}
      body/id: {values: [0], same: =this.id, field: id}
      body/task_id: {same: =task.id}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set: {labels: '=sorted(plus(old.labels, body.label_id))', updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - action: update
        type: project
        target: =row("project", this.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: uOfyyklWKuWuVbThwDoxemnLhcmYHAzA}
      body: {label_id: =body.label_id, created: '=now("YYYY-MM-DDThh:mm:ss.fffffffffZ")'}
    evidence:
      - 'recording.har entry 56: PUT /api/v1/tasks/4/labels'
      - 'api-rereading.har.gz entry 96: PUT /api/v1/tasks/11/labels'
      - 'ui-unsaved.har.gz entry 198: PUT /api/v1/tasks/12/labels'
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
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =not label
        reason: unknown-reference
        detail: The label that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This label does not exist.}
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
      - 'api-people.har.gz entry 49: DELETE /api/v1/tasks/4/labels/6'
      - 'ui-details.har.gz entry 156: DELETE /api/v1/tasks/15/labels/5'
    example: {path: /api/v1/tasks/10/labels/2}

  POST /api/v1/tasks/{task}/position:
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
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =has(["gantt", "table"], row("view", body.project_view_id).view_kind)
        reason: fixed-value
        detail: No recorded call names a view whose `view_kind` is gantt or table.
      - when: =this.project_id != row("view", body.project_view_id).project_id
        reason: unrecorded-error
        detail: The call names no view of the same project, as all recorded ones do.
    accepts:
      path/task: {format: whole}
      body: {types: [object], required: true}
      body/position: {types: [number], required: true, field: position}
      body/project_view_id: {types: [integer], required: true, refers: view}
      body/max_permission: {values: [null], same: =this.max_permission, field: max_permission}
      body/task_id: {types: [integer], refers: task}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set:
          position: =when(agree("position", row("view", body.project_view_id).view_kind == "list", not row("view", body.project_view_id).view_kind == "kanban"), body.position, old.position)
          position@kanban: =when(row("view", body.project_view_id).view_kind == "kanban", body.position, old["position@kanban"])
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: uGbKzRZuPXDFLXoOaElyPMIKrBZpQxIW}
      body:
        task_id: =default(body.task_id, task.id)
        project_view_id: =body.project_view_id
        position: =when(agree("position", row("view", body.project_view_id).view_kind == "list", not row("view", body.project_view_id).view_kind == "kanban"), this.position, this["position@kanban"])
    evidence:
      - 'api-dragging.har.gz entry 28: POST /api/v1/tasks/1/position'
      - 'api-dragging.har.gz entry 123: POST /api/v1/tasks/10/position'
      - 'ui-subtasks.har.gz entry 28: POST /api/v1/tasks/3/position'
    example: {path: /api/v1/tasks/1/position, body: {position: 1024, project_view_id: 9}}

  PUT /api/v1/tasks/{task}/relations:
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
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ogElnwMOqYbqqhwBptAzbfytFqgdUUdZ
          body: {code: 4002, message: This task does not exist}
      - when: =filed(this.related_tasks, body.relation_kind, body.other_task_id) == this.related_tasks
        answer:
          status: 409
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KypROLeLRqxeOKAOrWRPBgnrPGKfbvgp
          body: {code: 4008, message: The task relation already exists.}
      - when: =count(row("task", list(body.other_task_id))) < count(distinct(list(body.other_task_id)))
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: cvGhUCcJhtudEvKXdliExRoPCkhBEcsc
          body: {code: 4002, message: This task does not exist}
      - when: =body.other_task_id == this.id
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: siOTRzFXoSGmEwytXuVbeYCUoiCSsaeK
          body: {code: 4010, message: You cannot relate a task with itself}
    accepts:
      path/task: {format: whole}
      body: {types: [object], required: true}
      body/other_task_id: {types: [integer], required: true, refers: task}
      body/relation_kind: {types: [string], format: filled, required: true}
      body/max_permission: {values: [null], same: =this.max_permission, field: max_permission}
      body/id: {values: [0], same: =this.id, field: id}
      body/task_id: {types: [integer], refers: task}
      body/created_by: {}
      body/created: {field: created}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set:
          related_tasks: =filed(old.related_tasks, body.relation_kind, body.other_task_id)
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
      - action: update
        type: project
        target: =row("project", this.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - action: update
        type: task
        target: =row("task", body.other_task_id)
        set:
          related_tasks: '=filed(old.related_tasks, lookup(body.relation_kind, {"subtask": "parenttask", "precedes": "follows", "blocking": "blocked", "related": "related", "parenttask": "subtask", "duplicateof": "duplicates", "duplicates": "duplicateof", "blocked": "blocking", "follows": "precedes", "copiedfrom": "copiedto", "copiedto": "copiedfrom"}), default(body.task_id, task.id))'
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: OmusBEPjklpLKHYycHOqowPiHxIEQejH}
      body:
        task_id: =default(body.task_id, task.id)
        other_task_id: =body.other_task_id
        relation_kind: =body.relation_kind
        created_by: =show("user-2", row("user", this.created_by))
        created: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    evidence:
      - 'api-listed.har.gz entry 36: PUT /api/v1/tasks/4/relations'
      - 'api-relations.har.gz entry 270: PUT /api/v1/tasks/5/relations'
      - 'ui-unsaved.har.gz entry 262: PUT /api/v1/tasks/12/relations'
    example: {path: /api/v1/tasks/4/relations, body: {other_task_id: 5, relation_kind: subtask}}

  DELETE /api/v1/tasks/{task}/relations/{relation}/{relation_2}:
    verdict: served
    action: act
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    find:
      task: =row("task", path.task)
      relation_2: =row("task", path.relation_2)
      this: =row("task", path.task)
    checks:
      - when: =not task
        reason: unknown-reference
        detail: The task that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =not relation_2
        reason: unknown-reference
        detail: The relation 2 that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =not this
        reason: unknown-reference
        detail: The entity that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
      - when: =unfiled(this.related_tasks, path.relation, relation_2.id) == this.related_tasks
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: OwNDuKXVqfrqFhWkbtDjEJjgwWsreinB
          body: {code: 4009, message: The task relation does not exist.}
    accepts: {path/task: {format: whole}, path/relation_2: {format: whole}}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set:
          related_tasks: =unfiled(old.related_tasks, path.relation, relation_2.id)
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
      - action: update
        type: task
        target: =relation_2
        set:
          related_tasks: '=unfiled(old.related_tasks, lookup(path.relation, {"subtask": "parenttask", "parenttask": "subtask", "related": "related", "duplicateof": "duplicates", "duplicates": "duplicateof", "blocking": "blocked", "blocked": "blocking", "precedes": "follows", "follows": "precedes", "copiedfrom": "copiedto", "copiedto": "copiedfrom"}), task.id)'
      - action: update
        type: project
        target: =row("project", this.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: OqlYDWpnqRvOjOQVXNjzdVMzWTPlCLtE}
      body: {message: Successfully deleted.}
    evidence:
      - 'api-relations.har.gz entry 33: DELETE /api/v1/tasks/10/relations/subtask/8'
      - 'api-relations.har.gz entry 235: DELETE /api/v1/tasks/2/relations/precedes/5'
      - 'ui-unsaved.har.gz entry 279: DELETE /api/v1/tasks/12/relations/subtask/9'
    example: {path: /api/v1/tasks/10/relations/subtask/8}

  GET /api/v1/teams:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence: ['ui-tour.har.gz entry 9: GET /api/v1/teams?page=1']
    example: {path: /api/v1/teams, query: {page: '1'}}

  GET /api/v1/tokens:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence: ['ui-tour.har.gz entry 13: GET /api/v1/tokens?page=1']
    example: {path: /api/v1/tokens, query: {page: '1'}}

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
    evidence:
      - 'recording.har entry 1: GET /api/v1/user'
      - 'api-saved.har.gz entry 74: GET /api/v1/user'
      - 'ui-unsaved.har.gz entry 156: GET /api/v1/user'
    example: {path: /api/v1/user}

  GET /api/v1/user/bots:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence:
      - 'api-rereading.har.gz entry 4: GET /api/v1/user/bots?page=1'
      - 'api-rereading.har.gz entry 112: GET /api/v1/user/bots?page=1'
      - 'ui-tour.har.gz entry 15: GET /api/v1/user/bots?page=1'
    example: {path: /api/v1/user/bots, query: {page: '1'}}

  GET /api/v1/user/export:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence: ['ui-tour.har.gz entry 12: GET /api/v1/user/export']
    example: {path: /api/v1/user/export}

  GET /api/v1/user/sessions:
    verdict: served
    action: list
    entity: session
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    accepts: {query/page: {format: positive}}
    let:
      found: =agree("order", sort(rows("session"), "_created asc"), sort(rows("session"), "_created desc"))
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
        x-request-id: QwMYkpnmrAKIRZoRDuLwGkrTSnTavRZK
      body: =show("session", page)
    evidence: ['ui-tour.har.gz entry 14: GET /api/v1/user/sessions?page=1']
    example: {path: /api/v1/user/sessions, query: {page: '1'}}

  GET /api/v1/user/settings/avatar:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence: ['ui-tour.har.gz entry 10: GET /api/v1/user/settings/avatar']
    example: {path: /api/v1/user/settings/avatar}

  POST /api/v1/user/settings/general:
    verdict: served
    action: update
    entity: user
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/json
    find: {this: '=row("user", 1)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The entity that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This user does not exist.}
    accepts:
      body: {types: [object], required: true}
      body/name: {types: [string], required: true, field: name}
      body/email_reminders_enabled:
        same: =this["settings.email_reminders_enabled"]
        field: settings.email_reminders_enabled
      body/discoverable_by_name: {same: '=this["settings.discoverable_by_name"]', field: settings.discoverable_by_name}
      body/discoverable_by_email:
        same: =this["settings.discoverable_by_email"]
        field: settings.discoverable_by_email
      body/overdue_tasks_reminders_enabled:
        same: =this["settings.overdue_tasks_reminders_enabled"]
        field: settings.overdue_tasks_reminders_enabled
      body/overdue_tasks_reminders_time:
        same: =this["settings.overdue_tasks_reminders_time"]
        field: settings.overdue_tasks_reminders_time
      body/default_project_id: {same: '=this["settings.default_project_id"]', field: settings.default_project_id}
      body/week_start: {same: '=this["settings.week_start"]', field: settings.week_start}
      body/language: {same: '=this["settings.language"]', field: settings.language}
      body/timezone: {same: '=this["settings.timezone"]', field: settings.timezone}
      body/frontend_settings: {types: ['null', object], required: true, field: settings.frontend_settings}
      body/extra_settings_links: {same: '=this["settings.extra_settings_links"]', field: settings.extra_settings_links}
      body/max_permission: {values: [null]}
    effects:
      - action: update
        type: user
        name: this
        target: =this
        set:
          settings.frontend_settings: =body.frontend_settings
          name: =body.name
          settings.name: =body.name
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: WfrENgDHpsepYlRBwyykZssKoZdMWVXT}
      body: {message: The settings were updated successfully.}
    evidence:
      - 'api-avatars.har.gz entry 9: POST /api/v1/user/settings/general'
      - 'api-rereading.har.gz entry 116: POST /api/v1/user/settings/general'
      - 'ui-unsaved.har.gz entry 155: POST /api/v1/user/settings/general'
    example:
      path: /api/v1/user/settings/general
      body:
        name: Robin Vale
        email_reminders_enabled: false
        discoverable_by_name: false
        discoverable_by_email: false
        overdue_tasks_reminders_enabled: true
        overdue_tasks_reminders_time: '9:00'
        default_project_id: 1
        week_start: 0
        language: ''
        timezone: GMT
        frontend_settings: null
        extra_settings_links: null

  GET /api/v1/user/settings/totp:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence: ['ui-tour.har.gz entry 11: GET /api/v1/user/settings/totp']
    example: {path: /api/v1/user/settings/totp}

  GET /api/v1/user/timezones:
    verdict: served
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    evidence: ['api-saved.har.gz entry 78: GET /api/v1/user/timezones']
    example: {path: /api/v1/user/timezones}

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
          - vikunja_refresh_token=example-credential; Path=/api/v1/user/token/refresh; Max-Age=259200; HttpOnly; SameSite=Lax
        x-ratelimit-limit: '100000'
        x-request-id: JhljceaDvLDJXbHToURYhXtyaqpSsXQL
      body:
        token: =jwt("eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJleHAiOjE3OTgxOTA5MTIsImlkIjoxLCJpc19hZG1pbiI6ZmFsc2UsImp0aSI6IjE2MTY1ZGVkLWMxMmItNDAwYy05ZTVjLTlmMTBkNGQ4OWEwZSIsInNpZCI6ImY5MWYyOWExLWRhMmYtNGZmMS04MjNmLTZmOGYwOWYxOWMwYyIsInR5cGUiOjEsInVzZXJuYW1lIjoiZGVtbyJ9.AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", 600)
    evidence:
      - 'ui.har entry 9: POST /api/v1/user/token/refresh'
      - 'ui-labels.har.gz entry 7: POST /api/v1/user/token/refresh'
      - 'ui-unsaved.har.gz entry 305: POST /api/v1/user/token/refresh'
    example: {path: /api/v1/user/token/refresh}

  GET /api/v2/projects:
    verdict: served
    action: list
    entity: project
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    let:
      found: =rows("project")
      total: =count(found)
      size: 50
      skip: 0
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        link: </api/v2/schemas/PaginatedProject.json>; rel="describedBy"
        x-request-id: VbufeSgRmTSppMDgdaXlUZRufznwBptl
      body:
        $schema: http://127.0.0.1:3456/api/v2/schemas/PaginatedProject.json
        items: '=plus(show("project-4", page), [{"id": -2, "title": "My Open Tasks", "description": "", "identifier": "", "hex_color": "", "parent_project_id": 0, "owner": {"id": 1, "name": "", "username": "demo", "created": "0001-01-01T00:00:00Z", "updated": "0001-01-01T00:00:00Z"}, "is_archived": false, "background_information": null, "background_blur_hash": "", "is_favorite": false, "position": 0, "views": [{"id": 5, "title": "List", "project_id": -2, "view_kind": "list", "filter": null, "position": 100, "bucket_configuration_mode": "none", "bucket_configuration": null, "default_bucket_id": 0, "done_bucket_id": 0, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}, {"id": 6, "title": "Gantt", "project_id": -2, "view_kind": "gantt", "filter": null, "position": 200, "bucket_configuration_mode": "none", "bucket_configuration": null, "default_bucket_id": 0, "done_bucket_id": 0, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}, {"id": 7, "title": "Table", "project_id": -2, "view_kind": "table", "filter": null, "position": 300, "bucket_configuration_mode": "none", "bucket_configuration": null, "default_bucket_id": 0, "done_bucket_id": 0, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}, {"id": 8, "title": "Kanban", "project_id": -2, "view_kind": "kanban", "filter": null, "position": 400, "bucket_configuration_mode": "manual", "bucket_configuration": null, "default_bucket_id": 4, "done_bucket_id": 6, "updated": "2026-12-25T08:36:06Z", "created": "2026-12-25T08:36:06Z"}], "max_permission": null, "created": "2026-12-25T08:36:06Z", "updated": "2026-12-25T08:36:06Z"}])'
        total: =total
        page: =floor(skip / size) + 1
        per_page: =size
        total_pages: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
    evidence: ['api-start.har.gz entry 5: GET /api/v2/projects']
    example: {path: /api/v2/projects}

  GET /api/v2/projects/{project}:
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
            content-type: application/problem+json
            link: </api/v2/schemas/VikunjaErrorModel.json>; rel="describedBy"
            x-request-id: lwiVdrcWGvGTGQuZcaEAeuFnrlpyKQHl
          body:
            $schema: http://127.0.0.1:3456/api/v2/schemas/VikunjaErrorModel.json
            title: Not Found
            status: 404
            detail: This project does not exist.
            code: 3001
    accepts: {path/project: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        link: </api/v2/schemas/ProjectReadBody.json>; rel="describedBy"
        x-request-id: ejmVMXbsOsoyNQaUkuoNcVgNurzcfbJA
      body: =show("project-2", project)
    evidence:
      - 'api-nesting.har.gz entry 20: GET /api/v2/projects/5'
      - 'api-nesting.har.gz entry 75: GET /api/v2/projects/8'
      - 'api-start.har.gz entry 38: GET /api/v2/projects/3'
    example: {path: /api/v2/projects/5}

  PATCH /api/v2/projects/{project}:
    verdict: served
    action: update
    entity: project
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    request_type: application/merge-patch+json
    find: {project: '=row("project", path.project)', this: =project}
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
    accepts:
      path/project: {format: whole}
      body: {types: [object], required: true}
      body/title: {types: [string], field: title}
      body/is_archived: {types: [boolean], field: is_archived}
      body/parent_project_id: {types: [integer], refers: project, field: parent_project_id}
    effects:
      - action: update
        type: project
        name: this
        target: =this
        set:
          parent_project_id: =default(body.parent_project_id, old.parent_project_id)
          is_archived: =default(body.is_archived, old.is_archived)
          title: =default(body.title, old.title)
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
      - action: update
        type: project
        target: =related("project", "parent_project_id", this.id)
        set: {is_archived: false, updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        link: </api/v2/schemas/Project.json>; rel="describedBy"
        x-request-id: jeROmABBrdXPFMecuuUEryUUWlVdVOMW
      body: =show("project-5", this)
    evidence:
      - 'api-nesting.har.gz entry 19: PATCH /api/v2/projects/5'
      - 'api-nesting.har.gz entry 69: PATCH /api/v2/projects/8'
      - 'api-nesting.har.gz entry 125: PATCH /api/v2/projects/11'
    example: {path: /api/v2/projects/5, body: {title: Cedar iris}}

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
    accepts:
      path/project: {format: whole}
      query/per_page: {format: positive}
      query/page: {format: positive}
      query/filter: {}
      query/s: {values: [copper, parcel, HOME, budget]}
      query/sort_by: {}
      query/order_by: {}
    let:
      found: '=sort(where(related("task", "project_id", project.id), empty(query.filter) or matches(it, query.filter, ["* !=", "* <", "* <=", "* =", "* >", "* >=", "assignees in", "labels in", "no equal clocks", "now", "or", "priority in", "priority not in", "project in", "title like"], {"project": it.project_id, "assignees": each(list(row("user", it.assignees)), it.username)}, query.filter_include_nulls == "true")), when(not empty(query.sort_by) or sent(query.order_by), plus(ordering(query.sort_by, query.order_by, {"due_date": "due_date empty-last", "id": "id", "priority": "priority", "done": "done", "start_date": "start_date empty-last", "end_date": "end_date empty-last", "index": "index", "percent_done": "percent_done", "project_id": "project_id", "title": "title nocase", "updated": "updated", "created": "created", "relevance": "_created", "repeat_after": "repeat_after", "repeat_mode": "repeat_mode", "cover_image_attachment_id": "cover_image_attachment_id", "is_favorite": "is_favorite", "$schema": "$schema nocase", "max_permission": "max_permission"}), ["_created asc"]), ["_created asc"]))'
      total: =count(found)
      size: =min([default(number(query.per_page), 50), 50])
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
        items: =show("task-6", page)
        total: =total
        page: =number
        per_page: =size
        total_pages: =ceil(total / size)
    evidence:
      - 'recording.har entry 45: GET /api/v2/projects/2/tasks'
      - 'api-odds.har.gz entry 21: GET /api/v2/projects/2/tasks?s=HOME'
      - 'api-sorts.har.gz entry 123: GET /api/v2/projects/2/tasks?sort_by=priority&sort_by=due_date&order_by=asc&order_by=desc'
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
      body/tasks/*/due_date: {types: ['null', string], format: utc-seconds, field: due_date}
      body/tasks/*/done: {values: [false], field: done}
      body/tasks/*/start_date: {types: ['null', string], format: utc-seconds, field: start_date}
      body/tasks/*/end_date: {types: ['null', string], format: utc-seconds, field: end_date}
      body/tasks/*/hex_color: {types: [string], field: hex_color}
      body/tasks/*/percent_done: {types: [number], field: percent_done}
      body/tasks/*/repeat_after: {values: [0], field: repeat_after}
      body/tasks/*/repeat_mode: {values: [0], field: repeat_mode}
      body/tasks/*/is_favorite: {types: [boolean], field: is_favorite}
      body/tasks/*/bucket_id: {values: [0], field: bucket_id}
      body/tasks/*/assignees: {types: [array], field: assignees}
      body/tasks/*/reminders: {values: [[]], field: reminders}
    effects:
      - action: create
        type: task
        name: this
        each: =body.tasks
        set:
          id: =next("task.id")
          subscription: =absent
          project_id: =project.id
          bucket_id: =one(where(related("view", "project_id", new.project_id), it.default_bucket_id)).default_bucket_id
          created_by: 1
          reminders: null
          hex_color: =default(item.hex_color, "")
          priority: =default(item.priority, 0)
          percent_done: =default(item.percent_done, 0)
          index: =next("task.index", new.project_id)
          assignees: =default(item.assignees, [])
          labels: []
          related_tasks: {}
          position: =filled((once(min(each(seen(related("task", "project_id", new.project_id)), known(it.position)))) / (count(body.tasks) + 1)) * nth, new.index * 65536)
          position@gantt: =filled((once(min(each(seen(related("task", "project_id", new.project_id)), known(it["position@gantt"])))) / (count(body.tasks) + 1)) * nth, new.index * 65536)
          position@kanban: =filled((once(min(each(seen(related("task", "project_id", new.project_id)), known(it["position@kanban"])))) / (count(body.tasks) + 1)) * nth, new.index * 65536)
          done: false
          is_favorite: =default(item.is_favorite, false)
          due_date: =filled(item.due_date, "0001-01-01T00:00:00Z")
          start_date: =filled(item.start_date, "0001-01-01T00:00:00Z")
          end_date: =filled(item.end_date, "0001-01-01T00:00:00Z")
          title: =item.title
          description: =default(item.description, "")
          attachments: null
          reactions: null
          repeat_after: 0
          repeat_mode: 0
          cover_image_attachment_id: 0
          done_at: '0001-01-01T00:00:00Z'
          created: =now("YYYY-MM-DDThh:mm:ssZ")
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          $schema: http://127.0.0.1:3456/api/v2/schemas/TaskReadOneBody.json
          max_permission: 2
          position@listed: null
      - {action: update, type: project, target: =project, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer:
      status: 201
      headers: {cache-control: no-store, content-type: application/json, x-request-id: pqLzMAdtWHqKhxLFHWlJesNdNYdvmonM}
      body: {tasks: '=show("task-14", this)'}
    evidence:
      - 'recording.har entry 40: POST /api/v2/projects/2/tasks/bulk'
      - 'api-filters.har.gz entry 2: POST /api/v2/projects/2/tasks/bulk'
      - 'ui-paging.har.gz entry 46: POST /api/v2/projects/1/tasks/bulk'
    example:
      path: /api/v2/projects/2/tasks/bulk
      body:
        tasks:
          - title: Bridge saffron copper
            description: Parcel meadow pepper island summit velvet winter.
            priority: 2
            due_date: '2033-04-25T12:00:00Z'

  GET /api/v2/tasks:
    verdict: served
    action: list
    entity: task
    credentials: [authorization]
    unauthorized:
      status: 401
      headers: {cache-control: no-store, content-type: application/json, x-request-id: ohfOFMlAMjQOwzOtPYCkUJaFzXKATEri}
      body: {code: 11, message: 'missing, malformed, expired or otherwise invalid token provided'}
    accepts:
      query/filter: {}
      query/page: {format: positive}
      query/per_page: {format: positive}
      query/sort_by: {}
      query/order_by: {}
      query/q: {}
    let:
      found: '=sort(where(rows("task"), (empty(query.filter) or matches(it, query.filter, ["* !=", "* <", "* <=", "* =", "* >", "* >=", "assignees in", "labels in", "no equal clocks", "now", "or", "priority in", "priority not in", "project in", "title like"], {"project": it.project_id, "assignees": each(list(row("user", it.assignees)), it.username)}, query.filter_include_nulls == "true")) and (empty(query.q) or agree("search", search(query.q, it.title, it.description), search(query.q, it.title, it.description, it.hex_color, it.identifier)))), when(not empty(query.sort_by) or sent(query.order_by), plus(ordering(query.sort_by, query.order_by, {"due_date": "due_date empty-last", "id": "id", "priority": "priority", "done": "done", "start_date": "start_date empty-last", "end_date": "end_date empty-last", "index": "index", "percent_done": "percent_done", "project_id": "project_id", "title": "title nocase", "updated": "updated", "created": "created", "relevance": "_created", "repeat_after": "repeat_after", "repeat_mode": "repeat_mode", "cover_image_attachment_id": "cover_image_attachment_id", "is_favorite": "is_favorite", "$schema": "$schema nocase", "max_permission": "max_permission"}), ["_created asc"]), ["_created asc"]))'
      total: =count(found)
      size: =min([default(number(query.per_page), 50), 50])
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        link: </api/v2/schemas/PaginatedTask.json>; rel="describedBy"
        x-request-id: jJtfayHBaoWUiMkUdqAxhOLsZGlUZhmY
      body:
        $schema: http://127.0.0.1:3456/api/v2/schemas/PaginatedTask.json
        items: =show("task-6", page)
        total: =total
        page: =number
        per_page: =size
        total_pages: =ceil(total / size)
    gaps:
      - reason: fixed-value
        field: due_date
        detail: No rule explains what a filter makes of a `due_date` that equals its bound.
        calls: ['api-filters.har.gz entry 97: GET /api/v2/tasks?filter=due_date+%3C%3D+2033-10-08T11:00:00Z']
        record: Record GET /api/v2/tasks again.
    evidence:
      - 'api-filters.har.gz entry 60: GET /api/v2/tasks?filter=done+%3D+true+%26%26+priority+%3C+2+%26%26+due_date+%3E+2030-07-16'
      - 'api-relations.har.gz entry 190: GET /api/v2/tasks'
      - 'api-start.har.gz entry 4: GET /api/v2/tasks'
    example: {path: /api/v2/tasks, query: {filter: done = true && priority < 2 && due_date > 2030-07-16}}

  GET /api/v2/tasks/{task}:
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
            content-type: application/problem+json
            link: </api/v2/schemas/VikunjaErrorModel.json>; rel="describedBy"
            x-request-id: EoUEVRgCEHFOXpxHKURBQTuuxNtPMIRN
          body:
            $schema: http://127.0.0.1:3456/api/v2/schemas/VikunjaErrorModel.json
            title: Not Found
            status: 404
            detail: This task does not exist
            code: 4002
    accepts: {path/task: {format: whole}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-type: application/json
        link: </api/v2/schemas/TaskReadOneBody.json>; rel="describedBy"
        x-request-id: CUsXLYeHmiUDyUDKIoPstzOQnzKkUrxd
      body: =show("task-3", task)
    evidence:
      - 'api-mixed.har.gz entry 62: GET /api/v2/tasks/3'
      - 'api-rereading.har.gz entry 17: GET /api/v2/tasks/3'
      - 'api-subscribing.har.gz entry 80: GET /api/v2/tasks/8'
    example: {path: /api/v2/tasks/3}

  PATCH /api/v2/tasks/{task}:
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
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/problem+json
            link: </api/v2/schemas/VikunjaErrorModel.json>; rel="describedBy"
            x-request-id: elvJBBuMfKQHYbdiaVknkufPPmMOMSms
          body:
            $schema: http://localhost/api/v2/schemas/VikunjaErrorModel.json
            title: Not Found
            status: 404
            detail: This task does not exist
            code: 4002
      - when: =(not sent(body.project_id) or echoes(body.project_id, this.project_id)) and (not sent(body.description) or echoes(body.description, this.description)) and (not sent(body.hex_color) or echoes(body.hex_color, this.hex_color)) and (not sent(body.priority) or echoes(body.priority, this.priority)) and (not sent(body.percent_done) or echoes(body.percent_done, this.percent_done)) and (not sent(body.done) or echoes(body.done, this.done)) and (not sent(body.title) or echoes(body.title, this.title)) and (not sent(body.due_date) or echoes(body.due_date, this.due_date)) and (not sent(body.start_date) or echoes(body.start_date, this.start_date)) and (not sent(body.end_date) or echoes(body.end_date, this.end_date)) and (not sent(body.reminders) or echoes(body.reminders, this.reminders))
        answer: {status: 304, headers: {cache-control: no-store, x-request-id: KvQplGGJZPlzKjSBGdVqIoQrzUJFqNWT}}
    accepts:
      path/task: {format: whole}
      body: {types: [object], required: true}
      body/title: {types: [string], field: title}
      body/reminders: {types: [array], field: reminders}
      body/reminders/*: {types: [object]}
      body/reminders/*/reminder: {types: [string], format: utc-seconds}
      body/reminders/*/relative_period: {types: [integer]}
      body/reminders/*/relative_to: {types: [string]}
      body/percent_done: {types: [number], field: percent_done}
      body/hex_color: {types: [string], field: hex_color}
      body/description: {types: [string], field: description}
      body/priority: {types: [integer], field: priority}
      body/done: {types: [boolean], field: done}
      body/start_date: {types: [string], format: utc-seconds, field: start_date}
      body/end_date: {types: [string], format: utc-seconds, field: end_date}
      body/project_id: {types: [integer], refers: project, field: project_id}
      body/due_date: {types: [string], format: utc-seconds, field: due_date}
    effects:
      - action: update
        type: task
        name: this
        target: =this
        set:
          project_id: =default(body.project_id, old.project_id)
          description: =default(body.description, old.description)
          hex_color: =default(body.hex_color, old.hex_color)
          priority: =default(body.priority, old.priority)
          percent_done: =default(body.percent_done, old.percent_done)
          done: =default(body.done, old.done)
          title: =default(body.title, old.title)
          due_date: =default(body.due_date, old.due_date)
          start_date: =default(body.start_date, old.start_date)
          end_date: =default(body.end_date, old.end_date)
          updated: =now("YYYY-MM-DDThh:mm:ssZ")
          bucket_id: =when(new.project_id != old.project_id, when(new.done, one(where(related("view", "project_id", new.project_id), it.done_bucket_id)).done_bucket_id, one(where(related("view", "project_id", new.project_id), it.default_bucket_id)).default_bucket_id), when(new.done != old.done, when(agree("bucket_id", not (not new.done), not (not body.done)), one(where(related("view", "project_id", new.project_id), it.done_bucket_id)).done_bucket_id, one(where(related("view", "project_id", new.project_id), it.default_bucket_id)).default_bucket_id), old.bucket_id))
          reminders: '=when(sent(body.reminders), each(body.reminders, merge({"reminder": "2032-02-21T12:00:00Z", "relative_period": 0, "relative_to": ""}, it)), old.reminders)'
          index: =when(new.project_id != old.project_id, give_back("task.index", old.project_id, old.index, next("task.index", new.project_id)), old.index)
          position: =when(new.project_id != old.project_id, null, old.position)
          position@gantt: =when(new.project_id != old.project_id, null, old["position@gantt"])
          position@kanban: =when(new.project_id != old.project_id, filled(min(each(seen(related("task", "project_id", new.project_id)), known(it["position@kanban"]))) / 2, new.index * 65536), when(new.done != old.done, new.index * 65536, old["position@kanban"]))
          done_at: =when(new.done, filled(old.done_at, now("YYYY-MM-DDThh:mm:ssZ")), "0001-01-01T00:00:00Z")
          position@listed: =when(new.project_id != old.project_id, null, old["position@listed"])
      - action: update
        type: project
        target: =row("project", this.project_id)
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
      - action: update
        type: project
        target: =row("project", before.project_id)
        when: =before.project_id != this.project_id
        set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}
    answer:
      status: 200
      headers: {cache-control: no-store, content-type: application/json, x-request-id: xMPnUnbzjCUbvWNqMqDYgvRJitJhmfJf}
      body: =show("task-11", this)
    evidence:
      - 'api-mixed.har.gz entry 34: PATCH /api/v2/tasks/4'
      - 'api-patch.har.gz entry 61: PATCH /api/v2/tasks/5'
      - 'api-ticking.har.gz entry 279: PATCH /api/v2/tasks/12'
    example: {path: /api/v2/tasks/4, body: {title: Renew the bicycle}}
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
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: AWJSXdjtIxEKcWtifZcYEiFKAxVtAaQi
          body: {code: 4002, message: This task does not exist}
      - when: =not this
        reason: unknown-reference
        detail: The comment that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mwuJZFjkkrqZlZsdvuxOYXTLlkmCGPIN
          body: {code: 4015, message: This task comment does not exist}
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
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: AWJSXdjtIxEKcWtifZcYEiFKAxVtAaQi
          body: {code: 4002, message: This task does not exist}
      - when: =not this
        reason: unknown-reference
        detail: The comment that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: mwuJZFjkkrqZlZsdvuxOYXTLlkmCGPIN
          body: {code: 4015, message: This task comment does not exist}
    effects:
      - {action: update, type: comment, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("comment", this)'}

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
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This label does not exist.}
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
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This label does not exist.}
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
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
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
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
    effects:
      - {action: update, type: project, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("project", this)'}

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
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
    effects: [{action: update, type: task, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("task-2", this)'}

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
            x-request-id: ofJSAwdZNULaLpAtnJRtRpFyFCEaknVg
          body: {code: 4002, message: This task does not exist}
    effects: [{action: update, type: task, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("task-2", this)'}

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
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
      - when: =not this
        reason: unknown-reference
        detail: The bucket that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This bucket does not exist.}
    answer: {status: 200, headers: {content-type: application/json}, body: {bucket: '=show("bucket-4", this)'}}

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
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
      - when: =not this
        reason: unknown-reference
        detail: The bucket that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This bucket does not exist.}
    effects: [{action: update, type: bucket, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}]
    answer: {status: 200, headers: {content-type: application/json}, body: {bucket: '=show("bucket-4", this)'}}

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
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
      - when: =not this
        reason: unknown-reference
        detail: The bucket that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This bucket does not exist.}
    effects: [{action: update, type: bucket, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}]
    answer: {status: 200, headers: {content-type: application/json}, body: {bucket: '=show("bucket-4", this)'}}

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
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not view
        reason: unknown-reference
        detail: The view that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
      - when: =not this
        reason: unknown-reference
        detail: The bucket that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This bucket does not exist.}
    effects: [{action: delete, type: bucket, target: =this}]
    answer: {status: 204}

  GET /api/v1/user/sessions/{session}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has GET /api/v1/user/sessions/{session}.
      record: Record GET /api/v1/user/sessions/{session}.
    action: read
    entity: session
    find: {this: '=row("session", path.session)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The session that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This session does not exist.}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("session", this)'}

  PATCH /api/v1/user/sessions/{session}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/user/sessions/{session}.
      record: Record PATCH /api/v1/user/sessions/{session}.
    action: update
    entity: session
    find: {this: '=row("session", path.session)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The session that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This session does not exist.}
    effects: [{action: update, type: session, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("session", this)'}

  PUT /api/v1/user/sessions/{session}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/user/sessions/{session}.
      record: Record PUT /api/v1/user/sessions/{session}.
    action: update
    entity: session
    find: {this: '=row("session", path.session)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The session that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This session does not exist.}
    effects: [{action: update, type: session, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("session", this)'}

  DELETE /api/v1/user/sessions/{session}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/user/sessions/{session}.
      record: Record DELETE /api/v1/user/sessions/{session}.
    action: delete
    entity: session
    find: {this: '=row("session", path.session)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The session that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: GJTjehCFxJLzJgtCQYlhNlZwQpgPEJOG
          body: {code: 8002, message: This session does not exist.}
    effects: [{action: delete, type: session, target: =this}]
    answer: {status: 204}

  PATCH /api/v1/projects/{project}/views/{view}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/projects/{project}/views/{view}.
      record: Record PATCH /api/v1/projects/{project}/views/{view}.
    action: update
    entity: view
    find: {project: '=row("project", path.project)', this: '=row("view", path.view)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not this
        reason: unknown-reference
        detail: The view that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
    effects: [{action: update, type: view, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("view", this)'}

  PUT /api/v1/projects/{project}/views/{view}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/projects/{project}/views/{view}.
      record: Record PUT /api/v1/projects/{project}/views/{view}.
    action: update
    entity: view
    find: {project: '=row("project", path.project)', this: '=row("view", path.view)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not this
        reason: unknown-reference
        detail: The view that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
    effects: [{action: update, type: view, name: this, target: =this, set: {updated: '=now("YYYY-MM-DDThh:mm:ssZ")'}}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("view", this)'}

  DELETE /api/v1/projects/{project}/views/{view}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/projects/{project}/views/{view}.
      record: Record DELETE /api/v1/projects/{project}/views/{view}.
    action: delete
    entity: view
    find: {project: '=row("project", path.project)', this: '=row("view", path.view)'}
    checks:
      - when: =not project
        reason: unknown-reference
        detail: The project that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: KmvyjNbAvZaNYZAAlUJhCgUEUbqdCjYY
          body: {code: 3001, message: This project does not exist.}
      - when: =not this
        reason: unknown-reference
        detail: The view that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-type: application/json
            x-request-id: iMyqcQRXJZXqegAkgnFrJphxsDfFYPym
          body: {code: 3014, message: This project view does not exist.}
    effects: [{action: delete, type: view, target: =this}]
    answer: {status: 204}

forecast:
  strict: 92

  best_effort: 99

sockets:
  /api/v1/ws:
    opening: [{data: '{"action":"auth.success","success":true}', after: 1}]
